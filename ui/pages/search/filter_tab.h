#pragma once

#include "core/evaluate/literature_experiment.h"
#include "ui/pages/search/search_tab.h"
#include "ui/state/run_controller.h"

class QCheckBox;
class QLabel;

namespace logodds {

class ChartPlot;
class IterationControls;
class TableView;

/// The benchmark of the literature filter. It is long, so it starts only when asked, and joins the study
/// then.
class FilterTab : public SearchTab {
  Q_OBJECT

 public:
  explicit FilterTab(Workspace& workspace);

  void setOptions(const LiteratureBenchOptions& options);

 private:
  void follow(const SearchInputs& before) override;
  /// The name of the study's benchmark of these inputs, which is added if need be.
  std::string include(Study& study) const;
  void offer();
  void showBench(LiteratureBench bench);
  void search() override;
  void showChanged(int run);

  RunController runner_;
  IterationControls* controls_;
  QCheckBox* onlyWithAbstracts_;
  QCheckBox* everyCandidate_;
  ChartPlot* curves_;
  TableView* runs_;
  QLabel* changedHeading_;
  TableView* changed_;
  LatestJob checking_{workspace().jobs};
  bool lacksEntries_ = false;  ///< whether the library is known to have none of Swiss-Prot's
  std::vector<double> drops_ = LiteratureBenchOptions().drops;
  LiteratureBench bench_;
  std::vector<size_t> changedQueries_;
};

}  // namespace logodds
