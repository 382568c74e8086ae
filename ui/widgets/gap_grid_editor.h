#pragma once

#include <QWidget>

#include "core/study/document/study.h"

class QComboBox;
class QLineEdit;

namespace logodds {

/// A preset, or ranges of opening and extension costs such as "5..20" and "1,2".
class GapGridEditor : public QWidget {
  Q_OBJECT

 public:
  explicit GapGridEditor(QWidget* parent = nullptr);

  [[nodiscard]] const GapGrid& grid() const { return grid_; }
  void setGrid(const GapGrid& grid);

 signals:
  /// By the user, and valid.
  void chosen();

 private:
  void readRanges(QLineEdit* edited);
  void display();

  GapGrid grid_;
  QComboBox* preset_;
  QLineEdit* opens_;
  QLineEdit* extends_;
};

}  // namespace logodds
