#pragma once

#include <QWidget>

#include <map>

#include "ui/pages/page_part.h"
#include "ui/state/workspace.h"

class QLabel;
class QPushButton;

namespace logodds {

class AccuracyView;
class EmptyState;
class GapGridEditor;
class ItemListPicker;
class ItemPicker;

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

  /// One benchmark with all that it refers to, and where its results go.
  struct Subject {
    Study study;
    Path file;

    [[nodiscard]] const std::string& name() const { return study.alignmentBenchmarks.front().name; }
    bool operator==(const Subject&) const = default;
  };
  struct Plan {
    bool hasWork = false;
    double seconds = 0;
  };
  struct Run {
    Subject subject;
    JobBridge::JobPointer job;
  };

  void addBenchmark();
  void applyControls();
  void showResults();
  void plan(bool mayStart);
  void start();
  void run(const Subject& subject);
  void followDocument();
  void forget(const Job* job);
  void showStatus();
  [[nodiscard]] bool isRunning() const { return subject_ && runs_.contains(subject_->name()); }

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

  LatestJob reading_;
  LatestJob planning_;
  std::optional<Subject> subject_;
  std::optional<Plan> plan_;
  std::map<std::string, Run> runs_;  ///< by benchmark; a run goes on while another benchmark is shown
};

}  // namespace logodds
