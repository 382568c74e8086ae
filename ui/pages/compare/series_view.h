#pragma once

#include "core/report/figures/series_figures.h"
#include "ui/pages/compare/compare_view.h"
#include "ui/state/workspace.h"

class QComboBox;

namespace logodds {

class ChartPlot;
class EmptyState;
class HeatmapPlot;

/// One cell's score along thresholds, distances or a published family.
class SeriesView : public CompareView {
  Q_OBJECT

 public:
  explicit SeriesView(Workspace& workspace);

  [[nodiscard]] QWidget* input() const override;
  void showComparison(const CompareFigures& figures) override;

 private:
  void makeSeries(const SeriesSource& source);

  Document& document_;
  LatestJob making_;
  QComboBox* source_;
  HeatmapPlot* cells_;
  ChartPlot* course_;
  EmptyState* frame_;
  bool isSourceChosen_ = false;
  std::string pair_;  ///< its two letters, once the user has chosen one
  std::string residues_;
  QString asked_;  ///< the title of the series that is made, or in hand
  std::optional<ScoreSeries> series_;
};

}  // namespace logodds
