#pragma once

#include "core/search/profile/iterated_search.h"
#include "ui/pages/search/search_tab.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QComboBox;

namespace logodds {

class ChartPlot;
class EmptyState;
class HeatmapPlot;
class HitView;
class IterationControls;
class TableView;

/// An iterated profile search, round by round.
class RoundsTab : public SearchTab {
  Q_OBJECT

 public:
  explicit RoundsTab(Workspace& workspace);

 private:
  struct Found {
    std::shared_ptr<const Library> library;
    std::shared_ptr<const Literature> literature;
    LibrarySource source;
    Sequence query;
    ScoreTable table{};
    IterationOptions options;
    IteratedResult result;
  };

  QWidget* makeResults();
  void follow(const SearchInputs& before) override;
  void search() override { searchAndShow(kMostRounds); }
  /// That round, or the last if there are fewer.
  void searchAndShow(int round);
  void overrule(int row, bool include);
  void showRound();
  void showPlot();
  void showHit();
  void exportProfile();
  [[nodiscard]] const Round& round() const;

  IterationControls* controls_;
  QLineEdit* queryText_;
  QSpinBox* round_;

  QPushButton* undoOverrules_;
  TableView* table_;
  QComboBox* plots_;
  ChartPlot* course_;
  ChartPlot* similarities_;
  EmptyState* similarityState_;
  HeatmapPlot* heatmap_;
  QLabel* words_;
  HitView* hit_;
  std::vector<Overrule> overrules_;
  std::optional<size_t> selectedSubject_;
  Found found_;
};

}  // namespace logodds
