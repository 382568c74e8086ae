#pragma once

#include "core/search/searcher.h"
#include "ui/pages/search/search_tab.h"

class QComboBox;

namespace logodds {

class ChartPlot;
class HitView;
class TableView;

/// A plain search: its hits, the scores of the whole library, and one alignment.
class HitsTab : public SearchTab {
  Q_OBJECT

 public:
  explicit HitsTab(Workspace& workspace);

 private:
  struct Found {
    std::shared_ptr<const Library> library;
    Sequence query;
    Scoring scoring;
    QueryResult result;
  };

  void search() override;
  void showHit();

  QComboBox* maxEvalue_;
  QComboBox* mode_;

  TableView* table_;
  ChartPlot* histogram_;
  HitView* hit_;

  Found found_;
};

}  // namespace logodds
