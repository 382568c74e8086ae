#include "core/study/run/task.h"

#include <algorithm>
#include <deque>
#include <set>
#include <thread>

namespace logodds {
namespace {

bool hasCompanions(const Task& task, const ResultStore& store) {
  return std::ranges::all_of(task.companions, [&](const std::string& key) { return store.hasFile(key); });
}

bool isFinished(const Task& task, const ResultStore& store) {
  return store.has(task.key) && hasCompanions(task, store);
}

size_t runInTurn(const Tasks& left, const ResultStore& store, const std::function<void()>& onStored,
                 Progress& progress) {
  std::deque<std::pair<const Task*, double>> waiting;
  double total = 0;
  for (const Task& task : left)
    total += waiting.emplace_back(&task, estimateSeconds({task}, progress)).second;
  progress.begin({}, total);

  size_t computed = 0;
  size_t putOff = 0;
  while (!waiting.empty()) {
    progress.check();
    const auto [task, seconds] = waiting.front();
    const size_t number = left.size() - waiting.size() + 1;
    waiting.pop_front();
    const ResultStore::Claim claim(store, task->key);
    if (!claim.granted()) {
      waiting.emplace_back(task, seconds);
      if (++putOff < waiting.size()) continue;
      progress.describe(Message::tr("Waiting for another process that works on this study"));
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      continue;
    }
    putOff = 0;
    progress.describe(Message::tr("%1 of %2: %3").with(number, left.size(), task->title));
    Progress step(progress, seconds);
    if (!isFinished(*task, store)) {
      store.write(task->key, task->compute(store, step));
      ++computed;
    }
    if (onStored) onStored();
  }
  return computed;
}

}  // namespace

Tasks withSequels(Tasks tasks, const ResultStore& store) {
  std::set<std::string> followed;
  for (size_t at = 0, given = tasks.size(); at < given; ++at) {
    const std::shared_ptr<const Sequel> sequel = tasks[at].sequel;
    if (!sequel || !followed.insert(sequel->key).second) continue;
    for (Task& next : sequel->tasks(store)) tasks.emplace_back(std::move(next)).sequel = sequel;
  }
  return tasks;
}

Tasks unfinished(const Tasks& tasks, const ResultStore& store) {
  Tasks left;
  std::set<std::string> seen;
  for (const Task& task : withSequels(tasks, store)) {
    if (!seen.insert(task.key).second || isFinished(task, store)) continue;
    left.push_back(task);
    // The companions are the costly part.
    if (!task.companions.empty() && hasCompanions(task, store))
      left.back().seconds = [](Progress&) { return 0.05; };
  }
  return left;
}

double estimateSeconds(const Tasks& tasks, Progress& progress) {
  double total = 0;
  for (const Task& task : tasks) {
    Progress step(progress, 0);
    total += task.seconds(step);
  }
  return total;
}

std::string resultOf(const Task& task, const ResultStore& store, Progress& progress) {
  if (auto stored = store.read(task.key)) return std::move(*stored);
  Progress step(progress, 0);
  std::string bytes = task.compute(store, step);
  if (!bytes.empty()) store.writeIfPossible(task.key, bytes);
  return bytes;
}

size_t runTasks(const Tasks& tasks, const ResultStore& store, const std::function<void()>& onStored,
                Progress& progress) {
  store.removeLeftovers();
  size_t computed = 0;
  Tasks due = tasks;
  for (Tasks left; !(left = unfinished(due, store)).empty();) {
    computed += runInTurn(left, store, onStored, progress);
    std::erase_if(due, [](const Task& task) { return !task.sequel; });
  }
  return computed;
}

}  // namespace logodds
