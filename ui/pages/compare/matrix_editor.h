#pragma once

#include "ui/pages/compare/compare_view.h"
#include "ui/state/workspace.h"

class QCheckBox;
class QLabel;

namespace logodds {

class EmptyState;
class HeatmapPlot;
class ScoreModel;

/// Typing scores into the first matrix, if that is a copy made for it, while its difference follows.
class MatrixEditor : public CompareView {
  Q_OBJECT

 public:
  explicit MatrixEditor(Workspace& workspace);

  void showComparison(const CompareFigures& figures) override;

 private:
  void setScore(size_t row, size_t column, double score);

  Workspace& workspace_;
  ScoreModel* model_;
  QCheckBox* symmetric_;
  QLabel* verdict_;
  HeatmapPlot* difference_;
  EmptyState* frame_;
  std::string name_;
};

}  // namespace logodds
