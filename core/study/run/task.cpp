#include "core/study/run/task.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <thread>

namespace logodds {
namespace {

bool hasFiles(const std::vector<std::string>& keys, const ResultStore& store) {
  return std::ranges::all_of(keys, [&](const std::string& key) { return store.hasFile(key); });
}

bool isFinished(const Task& task, const ResultStore& store) {
  return store.has(task.key) && hasFiles(task.companions, store);
}

enum class TaskOutcome {
  Unready,
  Damaged,  ///< a result that it needs, which is now gone, so that its own task is due again
  Stored,
};

TaskOutcome perform(const Task& task, const ResultStore& store, Progress& progress) {
  if (!hasFiles(task.needs, store)) return TaskOutcome::Unready;
  for (const std::string& need : task.needs) {
    if (store.has(need)) continue;
    store.discard(need);
    return store.hasFile(need) ? TaskOutcome::Unready : TaskOutcome::Damaged;
  }
  store.write(task.key, task.compute(store, progress));
  return TaskOutcome::Stored;
}

class SweepRun {
 public:
  enum class Pass { Finished, Advanced, Blocked };

  SweepRun(const ResultStore& store, std::function<void()> onStored, Progress& progress)
      : store_(store), onStored_(std::move(onStored)), progress_(progress) {}

  [[nodiscard]] size_t measured() const { return measured_; }

  /// Returns what is left of the sweep, and counts it into the progress.
  Tasks expect(const Sweep& sweep) {
    Tasks left = unfinished({sweep}, store_);
    double& later = laterSeconds_[sweep.key];
    total_ -= std::exchange(later, 0);
    for (const Task& task : left) {
      Progress step(progress_, 0);
      if (!task.judges && !seconds_.contains(task.key)) total_ += seconds_[task.key] = task.seconds(step);
      if (task.laterSeconds) later += task.laterSeconds(step);
    }
    progress_.begin(progress_.stage(), total_ += later);
    progress_.advance(done_);
    return left;
  }

  /// Runs what the sweep calls for now, which may call for more.
  Pass advance(const Sweep& sweep) {
    constexpr auto kBetweenJudgings = std::chrono::seconds(5);
    Tasks left = expect(sweep);
    std::erase_if(left, [&](const Task& task) { return !hasFiles(task.needs, store_); });
    wantsJudging_ = std::ranges::any_of(left, &Task::judges) &&
                    (wantsJudging_ || std::ranges::all_of(left, &Task::judges));
    std::erase_if(left, [&](const Task& task) { return task.judges != wantsJudging_; });

    const auto start = std::chrono::steady_clock::now();
    Pass pass = Pass::Finished;
    for (const Task& task : left) {
      progress_.check();
      const ResultStore::Claim claim(store_, task.key);
      if (!claim.granted()) {
        if (pass == Pass::Finished) pass = Pass::Blocked;
        continue;
      }
      if (run(task)) pass = Pass::Advanced;
      if (onStored_ && !task.judges && std::chrono::steady_clock::now() - start > kBetweenJudgings) {
        wantsJudging_ = true;
        break;
      }
    }
    return pass;
  }

 private:
  /// Whether the store has changed.
  bool run(const Task& task) {
    const double seconds = task.judges ? 0 : seconds_[task.key];
    progress_.describe(
        task.judges ? task.title : Message::tr("%1 of %2: %3").with(++started_, seconds_.size(), task.title));
    done_ += seconds;
    Progress step(progress_, seconds);
    if (!isFinished(task, store_)) {
      const TaskOutcome outcome = perform(task, store_, step);
      if (outcome != TaskOutcome::Stored) return outcome == TaskOutcome::Damaged;
      measured_ += !task.judges;
    }
    if (onStored_) onStored_();
    return true;
  }

  const ResultStore& store_;
  std::function<void()> onStored_;
  Progress& progress_;
  std::map<std::string, double> seconds_;       ///< by key
  std::map<std::string, double> laterSeconds_;  ///< by sweep
  double total_ = 0;
  double done_ = 0;
  size_t started_ = 0;
  size_t measured_ = 0;
  bool wantsJudging_ = false;
};

}  // namespace

Tasks tasksOf(const Sweeps& sweeps, const ResultStore& store) {
  Tasks tasks;
  for (const Sweep& sweep : sweeps) std::ranges::move(sweep.tasks(store), std::back_inserter(tasks));
  return tasks;
}

Tasks unfinished(const Sweeps& sweeps, const ResultStore& store) {
  Tasks left;
  std::set<std::string> seen;
  for (Task& task : tasksOf(sweeps, store)) {
    if (!seen.insert(task.key).second || isFinished(task, store)) continue;
    // The companions are the costly part.
    if (!task.companions.empty() && hasFiles(task.companions, store))
      task.seconds = [](Progress&) { return 0.05; };
    left.push_back(std::move(task));
  }
  return left;
}

Tasks measuring(Tasks tasks) {
  std::erase_if(tasks, std::mem_fn(&Task::judges));
  return tasks;
}

double estimateSeconds(const Tasks& tasks, Progress& progress) {
  double total = 0;
  for (const Task& task : tasks) {
    Progress step(progress, 0);
    if (!task.judges) total += task.seconds(step);
    if (task.laterSeconds) total += task.laterSeconds(step);
  }
  return total;
}

Sweeps narrowed(Sweeps sweeps, const std::function<bool(const Sweep&, const Task&)>& keeps) {
  for (Sweep& sweep : sweeps) {
    sweep.tasks = [whole = sweep, keeps](const ResultStore& store) {
      Tasks tasks = whole.tasks(store);
      std::erase_if(tasks, [&](const Task& task) { return !keeps(whole, task); });
      return tasks;
    };
  }
  return sweeps;
}

size_t runSweeps(const Sweeps& sweeps, const ResultStore& store, const std::function<void()>& onStored,
                 Progress& progress) {
  store.removeStaleUnsaved();
  SweepRun run(store, onStored, progress);
  for (const Sweep& sweep : sweeps) run.expect(sweep);
  std::deque<Sweep> waiting(sweeps.begin(), sweeps.end());
  for (size_t blocked = 0; !waiting.empty();) {
    const SweepRun::Pass pass = run.advance(waiting.front());
    blocked = pass == SweepRun::Pass::Blocked ? blocked + 1 : 0;
    if (pass == SweepRun::Pass::Blocked) waiting.push_back(waiting.front());
    if (pass != SweepRun::Pass::Advanced) waiting.pop_front();
    if (blocked == 0 || blocked < waiting.size()) continue;
    progress.describe(Message::tr("Waiting for another process that works on this study"));
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return run.measured();
}

ResultStore withJudging(const Sweeps& sweeps, const ResultStore& store, Progress& progress) {
  ResultStore judged = store.inMemory();
  for (const Sweep& sweep : sweeps) {
    for (bool hasAdvanced = true; std::exchange(hasAdvanced, false);) {
      for (const Task& task : unfinished({sweep}, judged)) {
        Progress step(progress, 0);
        if (task.judges) hasAdvanced |= perform(task, judged, step) != TaskOutcome::Unready;
      }
    }
  }
  return judged;
}

}  // namespace logodds
