#include "ui/pages/benchmark/benchmark_monitor.h"

#include <set>

#include "core/base/error.h"
#include "core/io/line_reader.h"
#include "core/report/papers/published_figures.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

bool includesAll(const Tasks& tasks, const Tasks& wanted) {
  std::set<std::string_view> keys;
  for (const Task& task : tasks) keys.insert(task.groupKey());
  return std::ranges::all_of(wanted, [&](const Task& task) { return keys.contains(task.groupKey()); });
}

SnapshotPointer takeSnapshot(Study study, const std::string& name, const ResultStore& store,
                             const Tasks& running, Progress& progress) {
  auto snapshot = std::make_shared<BenchmarkSnapshot>();
  const SearchBenchmark& benchmark = *findNamed(study.searchBenchmarks, name);
  snapshot->problems = checkData(dataOf(study, benchmark), progress);
  for (const DataProblem& problem : snapshot->problems) removeItem(study, problem.part, problem.name);
  const SearchPlan plan = planSearches(study, benchmark);
  snapshot->results = readSearchResults(plan, store, progress);
  snapshot->left = unfinished(searchTasks(plan), store);
  snapshot->isBuiltIn = std::ranges::all_of(benchmark.libraries, [&](const std::string& library) {
    return isResource(findNamed(study.libraries, library)->sequences.path);
  });
  if (!study.paper.empty()) snapshot->published = publishedFigures(study, snapshot->results, store, progress);
  try {
    if (!includesAll(running, snapshot->left))
      snapshot->secondsLeft = estimateSeconds(snapshot->left, progress);
  } catch (const Error& error) {
    snapshot->obstacle = error.message();
  }
  return snapshot;
}

}  // namespace

BenchmarkMonitor::BenchmarkMonitor(Workspace& workspace) : workspace_(workspace), reading_(workspace.jobs) {
  // Quick searches would otherwise keep a core busy with reading, and the window with drawing.
  pause_.setSingleShot(true);
  pause_.setInterval(250);
  connect(&pause_, &QTimer::timeout, this, &BenchmarkMonitor::readSoon);
  connect(&workspace.jobs, &JobBridge::ended, this, [this](const Job* job) {
    if (std::erase_if(runs_, [&](const auto& run) { return run.second.job.get() == job; }) > 0) readSoon();
  });
  connect(&workspace.document, &Document::replaced, this, [this] {
    for (const auto& [name, run] : std::exchange(runs_, {})) workspace_.jobs.pool().cancel(run.job);
    reading_.cancel();
    watched_.clear();
  });
  connect(&workspace.document, &Document::changed, this, &BenchmarkMonitor::followDocument);
}

void BenchmarkMonitor::watch(const std::string& benchmark) {
  watched_ = benchmark;
  read();
}

void BenchmarkMonitor::start(const std::string& benchmark, const Tasks& tasks) {
  stop(benchmark);
  const ResultStore store = workspace_.document.results();
  const auto onStored = [this] {
    if (!pause_.isActive()) pause_.start();
  };
  const auto shared = std::make_shared<const Tasks>(tasks);
  const auto work = [shared, store, onStored, post = workspace_.jobs.poster(this)](Progress& progress) {
    runTasks(
        *shared, store, [&] { post(onStored); }, progress);
  };
  const QString title = tr("Running “%1”").arg(toQt(benchmark));
  runs_[benchmark] = {workspace_.jobs.run(this, title, Lane::Long, work, [] {}), shared, store.folder()};
}

void BenchmarkMonitor::stop(const std::string& benchmark) {
  if (runs_.contains(benchmark)) workspace_.jobs.pool().cancel(runs_[benchmark].job);
}

bool BenchmarkMonitor::isRunning(const BenchmarkSnapshot& snapshot) const {
  const auto run = runs_.find(snapshot.results.benchmark.name);
  return run != runs_.end() && includesAll(*run->second.tasks, snapshot.left);
}

void BenchmarkMonitor::read() {
  pause_.stop();
  const Document& document = workspace_.document;
  if (!findNamed(document.study().searchBenchmarks, watched_)) return reading_.cancel();
  reading_.run(
      tr("Reading the results"), Lane::Interactive,
      [study = document.study(), name = watched_, store = document.results(),
       running = runs_.contains(watched_) ? runs_[watched_].tasks : std::make_shared<Tasks>()](
          Progress& progress) { return takeSnapshot(study, name, store, *running, progress); },
      [this](const SnapshotPointer& snapshot) { emit updated(snapshot); });
}

void BenchmarkMonitor::readSoon() {
  reading_.whenIdle([this] { read(); });
}

/// Results must land beside the study, so a run starts afresh when that is saved under a new name.
void BenchmarkMonitor::followDocument() {
  const Path folder = workspace_.document.results().folder();
  for (auto& [name, run] : runs_)
    if (run.folder != folder && !run.job->progress().isCancelled()) start(name, Tasks(*run.tasks));
}

}  // namespace logodds
