#pragma once

#include <QWidget>

#include "ui/pages/page_part.h"
#include "ui/state/run_controller.h"

class QLabel;
class QPushButton;

namespace logodds {

class AccuracyView;
class EmptyState;
class GapGridEditor;
class ItemListPicker;
class ItemPicker;
struct SummarisedAccuracy;

/// Sets up and runs the study's alignment benchmarks, and shows their results as they come in.
class AlignmentBenchmarkTab : public QWidget {
  Q_OBJECT

 public:
  explicit AlignmentBenchmarkTab(Workspace& workspace);

  [[nodiscard]] const PagePart& part() const { return part_; }
  void refresh();
  void choose(const std::string& benchmark);
  [[nodiscard]] AccuracyView& view() const { return *view_; }

 signals:
  void answered();

 private:
  void setAnswer(const Answer& answer);
  void addBenchmark();
  void applyControls();
  /// Inside a job.
  std::function<void()> read(const Study& study, const std::string& name, const ResultStore& store);
  void showResults(std::vector<SummarisedAccuracy> results, bool isSetUp);

  Workspace& workspace_;
  PagePart part_;
  ItemPicker* benchmark_;
  ItemListPicker* references_;
  ItemListPicker* matrices_;
  GapGridEditor* gaps_;
  QPushButton* run_;
  QLabel* status_;
  QLabel* warnings_;
  AccuracyView* view_;
  EmptyState* results_;
  QWidget* settings_;
  RunController runner_;
  std::string shown_;  ///< the benchmark whose results are in view
};

}  // namespace logodds
