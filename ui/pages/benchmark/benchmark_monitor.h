#pragma once

#include <map>

#include "core/report/report.h"
#include "core/study/document/study_data.h"
#include "core/study/run/search_results.h"
#include "ui/state/workspace.h"

namespace logodds {

/// A search benchmark at one moment.
struct BenchmarkSnapshot {
  SearchResults results;
  std::vector<DataProblem> problems;  ///< what they name is left out
  Tasks left;
  double secondsLeft = 0;
  Message obstacle;         ///< why the searches that are left cannot run
  ReportSection published;  ///< of a ready study
  bool isBuiltIn = false;   ///< it needs none of the user's files
};

using SnapshotPointer = std::shared_ptr<const BenchmarkSnapshot>;

/// Runs search benchmarks as jobs, and follows the stored results of one.
class BenchmarkMonitor : public QObject {
  Q_OBJECT

 public:
  explicit BenchmarkMonitor(Workspace& workspace);

  /// Reads this benchmark's results now, and again as its searches finish.
  void watch(const std::string& benchmark);
  void start(const std::string& benchmark, const Tasks& tasks);
  void stop(const std::string& benchmark);
  /// Whether a job has all of the searches that are left. One that was started before an edit may not.
  [[nodiscard]] bool isRunning(const BenchmarkSnapshot& snapshot) const;

 signals:
  void updated(const logodds::SnapshotPointer& snapshot);

 private:
  struct Run {
    JobBridge::JobPointer job;
    std::shared_ptr<const Tasks> tasks;
    Path folder;
  };

  void read();
  /// After the reading in hand.
  void readSoon();
  void followDocument();

  Workspace& workspace_;
  LatestJob reading_;
  QTimer pause_;
  std::string watched_;
  std::map<std::string, Run> runs_;
};

}  // namespace logodds
