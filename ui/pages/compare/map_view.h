#pragma once

#include "ui/pages/compare/compare_view.h"
#include "ui/state/workspace.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace logodds {

class ChartPlot;
class TableView;

/// Where the first matrix lies among all others, and which are nearest to it.
class MapView : public CompareView {
  Q_OBJECT

 public:
  explicit MapView(Workspace& workspace);

  [[nodiscard]] QWidget* input() const override { return inputs_; }
  [[nodiscard]] Uses uses() const override { return {false, false}; }
  void showComparison(const CompareFigures& figures) override;

 private:
  void showMap();

  Document& document_;
  LatestJob mapping_;
  QComboBox* basis_;
  QWidget* series_;
  std::vector<QCheckBox*> shown_;  ///< for each of MatrixMap::series()
  QWidget* inputs_;
  ChartPlot* chart_;
  QLabel* heading_;
  TableView* nearest_;
  std::vector<SubstitutionMatrix> mapped_;
  std::optional<MatrixMap> map_;
  std::vector<std::string> neighbours_;
  std::string first_;
  std::string second_;
};

}  // namespace logodds
