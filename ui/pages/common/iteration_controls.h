#pragma once

#include <QWidget>

#include "core/search/profile/iteration_options.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace logodds {

/// The controls for IterationOptions.
class IterationControls : public QWidget {
  Q_OBJECT

 public:
  /// Without `offerDrop`, the share to drop stays 0.
  explicit IterationControls(bool offerDrop);

  [[nodiscard]] IterationOptions options() const;
  /// options() keeps those that have no control.
  void setOptions(const IterationOptions& options);
  /// Raises the limit to this if it is lower, without a signal.
  void allowRounds(int rounds);
  /// For where they are set apart.
  void hideRounds();

 signals:
  void changed();

 private:
  IterationOptions given_;
  QSpinBox* rounds_;
  QComboBox* inclusion_;
  QSpinBox* drop_;
  QComboBox* weights_;
  QCheckBox* mask_;
  QCheckBox* composition_;
};

}  // namespace logodds
