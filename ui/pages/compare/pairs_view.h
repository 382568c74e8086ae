#pragma once

#include "ui/pages/compare/compare_view.h"

namespace logodds {

class HeatmapPlot;
class TableView;

/// The difference heatmap, beside  a table of the pairs that differ.
class PairsView : public CompareView {
  Q_OBJECT

 public:
  PairsView();

  void showComparison(const CompareFigures& figures) override;

 private:
  HeatmapPlot* heatmap_;

  TableView* table_;
  std::string residues_;
  std::vector<PairDifference> listed_;
};

}  // namespace logodds
