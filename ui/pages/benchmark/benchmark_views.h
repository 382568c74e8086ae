#pragma once

#include <QTabWidget>

#include "ui/pages/benchmark/benchmark_snapshot.h"
#include "ui/state/workspace.h"
#include "ui/widgets/answer.h"

class QCheckBox;
class QComboBox;

namespace logodds {

class BenchmarkAnswer;
class CaptionedTable;
class ChartPlot;
class DifferenceView;
class EmptyState;
class ErrorsView;
class HeatmapPlot;
class TableView;

/// A benchmark's results, one question a tab. Only the tab in front is kept up to date.
class BenchmarkViews : public QTabWidget {
  Q_OBJECT

 public:
  explicit BenchmarkViews(Workspace& workspace);

  void setResults(const SnapshotPointer& snapshot);
  /// The controls that choose what is shown, for the page's column.
  [[nodiscard]] QWidget* inputs() const { return inputs_; }
  /// The one that the answer is about; null if there is no answer, or it is about a table of hits.
  [[nodiscard]] std::shared_ptr<const StudyMatrix> answeredMatrix() const;
  /// Shows why the two matrices of the answer differ.
  void explainAnswer();

 signals:
  void answered(const logodds::Answer& answer, bool hasReasons);
  void thresholdsWanted();
  void libraryWanted();
  void searchWanted(const logodds::Sweep& search);

 private:
  enum Tab { Overview, Gaps, Thresholds, Comparisons, Why, Errors, Libraries, Published };

  [[nodiscard]] const SearchResults& results() const { return snapshot_->results; }
  [[nodiscard]] const LibraryResult& library() const;
  [[nodiscard]] std::optional<size_t> chosenContender() const;
  [[nodiscard]] BenchmarkAnswer answer() const;
  /// All, by the chosen measure once all have it.
  [[nodiscard]] std::vector<const SweepResult*> rankedSweeps() const;
  void makeExact(int row, int column, int panel);
  void showCurrent();
  void showCurves();
  void showOverview();
  void showGaps();
  void showThresholds();
  void showComparisons();
  void showWhy();
  void showErrors();
  void showLibraries();
  void showPublished();

  SnapshotPointer snapshot_;
  std::string chosen_;  ///< the title of the contender whose row is selected
  const Document& document_;
  QComboBox* library_;
  QWidget* libraryInput_;
  QCheckBox* allStatistics_;
  QWidget* inputs_ = nullptr;
  ChartPlot* curves_;
  QComboBox* measure_;
  ChartPlot* ranking_;
  TableView* best_;
  QComboBox* gapMatrix_;
  HeatmapPlot* gapGrid_;
  ChartPlot* thresholds_;
  ChartPlot* distances_;
  DifferenceView* differences_;
  ErrorsView* errors_;
  HeatmapPlot* libraries_;
  CaptionedTable* comparisons_;
  CaptionedTable* shares_;
  CaptionedTable* published_;
  std::vector<EmptyState*> panes_;  ///< by Tab
};

}  // namespace logodds
