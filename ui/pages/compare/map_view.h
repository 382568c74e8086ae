#pragma once

#include "ui/pages/compare/compare_view.h"
#include "ui/state/workspace.h"

class QLabel;

namespace logodds {

class ChartPlot;
class TableView;

/// Where the first matrix lies among all others, and which are nearest to it.
class MapView : public CompareView {
  Q_OBJECT

 public:
  explicit MapView(Workspace& workspace);

  void showComparison(const CompareFigures& figures) override;

 private:
  void showMap();

  Document& document_;
  LatestJob mapping_;
  ChartPlot* chart_;
  QLabel* heading_;
  TableView* nearest_;
  std::vector<SubstitutionMatrix> mapped_;
  std::optional<MatrixMap> map_;
  std::string first_;
  std::string second_;
};

}  // namespace logodds
