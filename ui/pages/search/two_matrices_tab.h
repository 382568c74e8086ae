#pragma once

#include "ui/pages/search/hit_figures.h"
#include "ui/pages/search/search_tab.h"

namespace logodds {

class ChartPlot;
class GapPicker;
class HitView;
class ItemPicker;
class TableView;

/// The same query under two matrices, side by side.
class TwoMatricesTab : public SearchTab {
  Q_OBJECT

 public:
  explicit TwoMatricesTab(Workspace& workspace);

 private:
  struct Found {
    std::shared_ptr<const Library> library;
    Sequence query;
    QStringList names;
    std::array<Scoring, 2> scorings;
    std::array<QueryResult, 2> results;
  };

  void follow(const SearchInputs& before) override;
  void search();
  void showHit();

  ItemPicker* matrixPicker_;
  GapPicker* gaps_;
  TableView* table_;
  ChartPlot* chart_;
  std::array<HitView*, 2> hits_;
  SubstitutionMatrix second_;
  Found found_;
  std::vector<HitPair> pairs_;
};

}  // namespace logodds
