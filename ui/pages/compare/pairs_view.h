#pragma once

#include "ui/pages/compare/compare_view.h"

class QLabel;

namespace logodds {

class HeatmapPlot;
class TableView;

/// The difference heatmap, beside its counts and a table of the pairs that differ.
class PairsView : public CompareView {
  Q_OBJECT

 public:
  PairsView();

  void showComparison(const CompareFigures& figures) override;

 private:
  void showSummary(const MatrixComparison& comparison);

  HeatmapPlot* heatmap_;
  QLabel* counts_;
  QLabel* summary_;
  TableView* table_;
  std::string residues_;
  std::vector<PairDifference> listed_;
};

}  // namespace logodds
