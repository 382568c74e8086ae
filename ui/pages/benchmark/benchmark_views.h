#pragma once

#include <QTabWidget>

#include "ui/pages/benchmark/benchmark_monitor.h"

class QComboBox;
class QLabel;

namespace logodds {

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

  /// A table below its caption, with a choice of what it shows.
  struct Captioned {
    QComboBox* choice = nullptr;
    QLabel* caption = nullptr;
    TableView* view = nullptr;

    void show(const ReportTable& table) const;
  };

  QWidget* makeCaptioned(Captioned& parts, const QString& name, const QString& title,
                         const QString& choiceTitle);
  [[nodiscard]] const SearchResults& results() const { return snapshot_->results; }
  [[nodiscard]] const LibraryResult& library() const;
  void showCurrent();
  void showOverview();
  void showGaps();
  void showThresholds();
  void showComparisons();
  void showWhy();
  void showLibraries();
  void showPublished();

  SnapshotPointer snapshot_;
  std::optional<size_t> chosen_;  ///< the contender whose row is selected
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
  Captioned comparisons_, shares_, published_;
  std::vector<EmptyState*> panes_;  ///< by Tab
};

}  // namespace logodds
