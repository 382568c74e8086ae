#pragma once

#include <QWidget>

#include "core/derive/models/markov_process.h"

class QComboBox;
class QDoubleSpinBox;
class QSlider;

namespace logodds {

/// A distance under a model, set in PAM, identity or entropy.
class DistanceControl : public QWidget {
  Q_OBJECT

 public:
  DistanceControl();

  /// In substitutions a site.
  [[nodiscard]] double distance() const { return distance_; }
  void setDistance(double distance);
  /// The distance stays. Null disables the control.
  void setProcess(std::shared_ptr<const MarkovProcess> process);

 signals:
  void changed();

 private:
  enum Measure { kPam, kIdentity, kEntropy };

  [[nodiscard]] double valueAt(double distance) const;
  void takeValue(double value);
  void showRange();
  void showValue();

  std::shared_ptr<const MarkovProcess> process_;
  double distance_ = 1.6;
  QComboBox* measure_;
  QSlider* slider_;
  QDoubleSpinBox* value_;
};

}  // namespace logodds
