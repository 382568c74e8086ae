#pragma once

#include <functional>

#include "core/study/result_store.h"

namespace logodds {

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
};

using Tasks = std::vector<Task>;

/// Those whose result the store lacks, each once.
Tasks unfinished(const Tasks& tasks, const ResultStore& store);
double estimateSeconds(const Tasks& tasks, Progress& progress);

/// Runs the unfinished tasks in order, calls `onStored` after each, and returns how many this process
/// computed. One that another process is working on is put off to the end, and then waited for.
size_t runTasks(const Tasks& tasks, const ResultStore& store, const std::function<void()>& onStored,
                Progress& progress);

}  // namespace logodds
