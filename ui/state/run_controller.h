#pragma once

#include <map>
#include <set>

#include "core/study/run/task.h"
#include "ui/state/workspace.h"

namespace logodds {

/// How far a benchmark has come.
struct RunState {
  std::vector<DataProblem> problems;  ///< what they name is left out
  Sweeps sweeps;
  Tasks left;
  size_t toMeasure = 0;  ///< of those
  double secondsLeft = 0;
  Message obstacle;        ///< why what is left cannot run
  bool isBuiltIn = false;  ///< it needs none of the user's files
  bool isRunning = false;  ///< a job has all that is left; one that was started before an edit may not

  [[nodiscard]] bool canRun() const { return !left.empty() && obstacle.empty(); }
};

/// Runs the benchmarks of one kind as jobs, and follows the stored results of one of them.
class RunController : public QObject {
  Q_OBJECT

 public:
  /// Reads a benchmark's results inside a job. What it returns shows them, on the GUI thread.
  using Reader =
      std::function<std::function<void()>(const Study&, const std::string& benchmark, const ResultStore&)>;
  using Policy = std::function<bool(const RunState&)>;

  /// What `startsUnasked` stays stopped once it is stopped. Bootstraps are always made up for.
  RunController(Workspace& workspace, StudyPart kind, Reader reader, Policy startsUnasked = {});

  /// Reads this benchmark's results now, and again as its tasks finish. Without a name it follows none.
  void watch(const std::string& benchmark);
  /// The same for one that the document may not hold yet.
  void watch(const Study& study, const std::string& benchmark);
  void runOrStop();
  /// Runs one more task of the watched benchmark, which its plan does not call for.
  void runBeside(const Sweep& sweep);
  [[nodiscard]] const RunState& state() const { return state_; }

 private:
  struct Run {
    JobBridge::JobPointer job;
    Sweeps sweeps;
    Path folder;
  };

  void read();
  /// After the reading in hand.
  void readSoon();
  void take(RunState state);
  void start(const std::string& benchmark, const Sweeps& sweeps);
  void followDocument();

  Workspace& workspace_;
  StudyPart kind_;
  Reader reader_;
  Policy startsUnasked_;
  LatestJob reading_;
  QTimer pause_;
  std::shared_ptr<const Study> study_;
  std::string watched_;
  RunState state_;
  std::string runWhenRead_;
  std::set<std::string> started_;    ///< the keys of sweeps, and of tasks that judge
  std::map<std::string, Run> runs_;  ///< by benchmark; a run goes on while another is watched
  Path unwritable_;                  ///< a folder in which bootstraps could not be stored
};

}  // namespace logodds
