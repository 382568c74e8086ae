#pragma once

#include "core/evaluate/coverage.h"
#include "core/search/searcher.h"
#include "ui/pages/search/search_tab.h"

class QComboBox;

class QPushButton;
class QStackedWidget;

namespace logodds {

class AlignmentView;
class ChartPlot;
class HitView;
class TableView;

/// A plain search: its hits along the query, the scores of the whole library, and one alignment or all.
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
    std::vector<Verdict> verdicts;  ///< by hit, if the labels know the query
  };

  void search() override;
  void showHit();
  void showStack();
  QPushButton* makeChosenButton();
  /// The selected hits if there are several, and else the likely relatives.
  [[nodiscard]] std::vector<SearchHit> chosenHits() const;
  /// The file, if one was written.
  std::optional<Path> saveChosen(bool aligned);
  void deriveFromChosen();

  QComboBox* maxEvalue_;
  QComboBox* mode_;
  QPushButton* chosen_;

  TableView* table_;
  ChartPlot* overview_;
  ChartPlot* logo_;
  ChartPlot* histogram_;
  HitView* hit_;
  AlignmentView* stack_;
  QStackedWidget* alignments_;

  Found found_;
};

}  // namespace logodds
