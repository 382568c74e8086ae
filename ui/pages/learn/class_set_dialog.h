#pragma once

#include <QDialog>

#include "core/teach/exercises/class_set.h"

class QCheckBox;
class QSpinBox;

namespace logodds {

/// Asks how many sheets a class needs, and with which exercises.
class ClassSetDialog : public QDialog {
  Q_OBJECT

 public:
  /// `start` has the first number and the passphrase.
  ClassSetDialog(ClassSet start, QWidget* parent);

  [[nodiscard]] ClassSet classSet() const;

 private:
  ClassSet start_;
  QSpinBox* count_;
  std::vector<QCheckBox*> exercises_;
};

}  // namespace logodds
