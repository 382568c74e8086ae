#pragma once

#include <QTabWidget>

#include "ui/pages/benchmark/benchmark_monitor.h"

class QComboBox;
class QLabel;

namespace logodds {

class CaptionedTable;
class ChartPlot;
class DifferenceView;
class EmptyState;
class HeatmapPlot;
class TableView;

/// A benchmark's results, one question a tab. Only the tab in front is kept up to date.
class BenchmarkViews : public QTabWidget {
  Q_OBJECT

 public:
  explicit BenchmarkViews(Workspace& workspace);

  void setResults(const SnapshotPointer& snapshot);

 signals:
  void thresholdsWanted();
  void libraryWanted();

 private:
  enum Tab { Overview, Gaps, Thresholds, Comparisons, Why, Libraries, Published };

  [[nodiscard]] const SearchResults& results() const { return snapshot_->results; }
  [[nodiscard]] const LibraryResult& library() const;
  [[nodiscard]] std::optional<size_t> chosenContender() const;
  void showCurrent();
  void showOverview();
  void showGaps();
  void showThresholds();
  void showComparisons();
  void showWhy();
  void showLibraries();
  void showPublished();

  SnapshotPointer snapshot_;
  std::string chosen_;  ///< the title of the contender whose row is selected
  const Document& document_;
  QComboBox* library_;
  QLabel* headline_;
  ChartPlot* curves_;
  ChartPlot* ranking_;
  TableView* best_;
  QComboBox* gapMatrix_;
  HeatmapPlot* gapGrid_;
  ChartPlot* thresholds_;
  DifferenceView* differences_;
  HeatmapPlot* libraries_;
  CaptionedTable* comparisons_;
  CaptionedTable* shares_;
  CaptionedTable* published_;
  std::vector<EmptyState*> panes_;  ///< by Tab
};

}  // namespace logodds
