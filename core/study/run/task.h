#pragma once

#include <functional>
#include <memory>

#include "core/study/run/result_store.h"

// The one way in which benchmarks are run: contenders × data × settings → tasks → stored results.
namespace logodds {

/// One result that a study needs. Its functions load the data when called, and hold copies of whatever else
/// they use.
struct Task {
  std::string key;  ///< from resultKey()
  Message title;    ///< "BLOSUM62 11/1 on ASTRAL40 2.06"
  /// The results of other tasks that compute() reads. It is not run before they are stored and whole.
  std::vector<std::string> needs;
  /// It only judges what others have measured, as a bootstrap does. Those are quick, and are not counted.
  bool judges = false;
  /// About how long compute() takes here, with all threads, unless it judges.
  std::function<double(Progress&)> seconds;
  /// The same for the tasks that its result will probably call for, if there are any.
  std::function<double(Progress&)> laterSeconds;
  /// The bytes to store under the key.
  std::function<std::string(const ResultStore&, Progress&)> compute;
  /// Other results that compute() stores, and that belong with the study.
  std::vector<std::string> companions;
  /// Names the tasks that follow from each other's results, as those of a gap grid that grows.
  std::string strand;
};

using Tasks = std::vector<Task>;

/// All the contenders and settings of a benchmark on one library or reference source.
struct Sweep {
  std::string key;  ///< changes with whatever changes its tasks
  /// All that the stored results call for so far, finished or not, in the order to run them. It only reads.
  std::function<Tasks(const ResultStore&)> tasks;
};

using Sweeps = std::vector<Sweep>;

Tasks tasksOf(const Sweeps& sweeps, const ResultStore& store);
/// Those whose result the store lacks, each once.
Tasks unfinished(const Sweeps& sweeps, const ResultStore& store);
/// Without those that judge.
Tasks measuring(Tasks tasks);
double estimateSeconds(const Tasks& tasks, Progress& progress);

/// The same sweeps with only some of their tasks.
Sweeps narrowed(Sweeps sweeps, const std::function<bool(const Sweep&, const Task&)>& keeps);

/// Runs tasks until none is called for, and returns how many this process measured. One that another process
/// is working on is put off, and then waited for. With `onStored`, which is called after each, what is there
/// is also judged now and then.
size_t runSweeps(const Sweeps& sweeps, const ResultStore& store, const std::function<void()>& onStored,
                 Progress& progress);

/// The store as it would be if all that is measured had been judged. The folder is not touched.
ResultStore withJudging(const Sweeps& sweeps, const ResultStore& store, Progress& progress);

}  // namespace logodds
