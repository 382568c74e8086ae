#pragma once

#include "core/evaluate/literature_experiment.h"
#include "ui/pages/search/literature_cache.h"
#include "ui/pages/search/search_tab.h"

class QCheckBox;
class QLabel;

namespace logodds {

class ChartPlot;
class IterationControls;
class TableView;

/// The benchmark of the literature filter. It is long, so it starts only when asked.
class FilterTab : public SearchTab {
  Q_OBJECT

 public:
  FilterTab(Workspace& workspace, std::shared_ptr<LiteratureCache> literatures);

 private:
  struct Found {
    std::shared_ptr<const Library> library;
    LiteratureBench bench;
  };

  void follow(const SearchInputs& before) override;
  void offer();
  void search() override;
  void showChanged(int run);

  std::shared_ptr<LiteratureCache> literatures_;
  IterationControls* controls_;
  QCheckBox* onlyWithAbstracts_;
  QCheckBox* everyCandidate_;
  ChartPlot* curves_;
  TableView* runs_;
  QLabel* changedHeading_;
  TableView* changed_;
  LatestJob checking_{workspace().jobs};
  bool lacksEntries_ = false;  ///< whether the library is known to have none of Swiss-Prot's
  Found found_;
  std::vector<size_t> changedQueries_;
};

}  // namespace logodds
