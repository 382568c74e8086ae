#pragma once

#include <functional>
#include <memory>

#include "core/study/run/result_store.h"

namespace logodds {

struct Task;
using Tasks = std::vector<Task>;

/// Tasks that depend on the results of others, as those by which a gap grid grows.
struct Sequel {
  std::string key;
  /// All that the stored results call for so far. It only reads.
  std::function<Tasks(const ResultStore&)> tasks;
};

/// One result that a study needs. Planning is quick and reads no data; the functions load it when called, and
/// hold copies of whatever else they use.
struct Task {
  std::string key;  ///< from resultKey()
  Message title;    ///< "BLOSUM62 11/1 on ASTRAL40 2.06"
  /// About how long compute() takes here, with all threads.
  std::function<double(Progress&)> seconds;
  /// The bytes to store under the key.
  std::function<std::string(const ResultStore&, Progress&)> compute;
  /// Other results that compute() stores, and that belong with the study.
  std::vector<std::string> companions;
  /// Shared by all the tasks that it depends on, and by its own.
  std::shared_ptr<const Sequel> sequel;

  /// The same for tasks with one sequel. To run any of them is to run what follows.
  [[nodiscard]] const std::string& groupKey() const { return sequel ? sequel->key : key; }
};

/// The tasks, then those that their stored results call for.
Tasks withSequels(Tasks tasks, const ResultStore& store);
/// Those of them whose result the store lacks, each once.
Tasks unfinished(const Tasks& tasks, const ResultStore& store);
double estimateSeconds(const Tasks& tasks, Progress& progress);

/// The stored result, or else it is computed now, and stored unless it is empty. For quick ones that reports
/// need.
std::string resultOf(const Task& task, const ResultStore& store, Progress& progress);

/// Runs the unfinished tasks in order and then their sequels, calls `onStored` after each, and returns how
/// many this process computed. One that another process is working on is put off to the end, and then waited
/// for.
size_t runTasks(const Tasks& tasks, const ResultStore& store, const std::function<void()>& onStored,
                Progress& progress);

}  // namespace logodds
