#pragma once

#include "core/search/profile/hit_summaries.h"
#include "ui/pages/search/search_tab.h"

namespace logodds {

class ChartPlot;

class HitView;
class ScoringPicker;
class TableView;

/// The same query under two matrices, side by side.
class TwoMatricesTab : public SearchTab {
  Q_OBJECT

 public:
  explicit TwoMatricesTab(Workspace& workspace);

 private:
  struct Found {
    std::shared_ptr<const Library> library;
    std::array<SearchInputs, 2> sides;
    std::array<QueryResult, 2> results;  ///< without alignments
    std::vector<HitPair> pairs;
    std::array<double, 2> scales{};  ///< units per bit
  };

  void search() override;
  void showHit();
  void showParts(const HitPair& pair);

  ScoringPicker* second_;
  TableView* table_;
  ChartPlot* chart_;
  ChartPlot* parts_;
  std::array<HitView*, 2> hits_;
  std::shared_ptr<const Found> found_;
  LatestJob parting_{workspace().jobs};
};

}  // namespace logodds
