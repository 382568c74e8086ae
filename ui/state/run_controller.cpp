#include "ui/state/run_controller.h"

#include "core/base/error.h"
#include "core/io/line_reader.h"
#include "core/study/run/plan.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

bool runsAllOf(const Sweeps& running, const RunState& state, const ResultStore& store) {
  if (running.empty()) return false;
  if (std::ranges::equal(running, state.sweeps, {}, &Sweep::key, &Sweep::key)) return true;
  std::set<std::string> keys;
  for (const Task& task : tasksOf(running, store)) keys.insert(task.key);
  return state.toMeasure > 0 && std::ranges::all_of(state.left, [&](const Task& task) {
           return task.judges || keys.contains(task.key);
         });
}

/// Takes out of the study what has a problem.
RunState stateOf(Study& study, StudyPart kind, const std::string& name, const ResultStore& store,
                 const Sweeps& running, Progress& progress) {
  const Study data = benchmarkData(onlyBenchmark(study, kind, name));
  RunState state{.problems = checkData(data, progress)};
  state.isBuiltIn =
      data.references.empty() && std::ranges::all_of(data.libraries, [](const LibrarySource& library) {
        return isResource(library.sequences.path);
      });
  for (const DataProblem& problem : state.problems) removeItem(study, problem.part, problem.name);
  state.sweeps = planStudy(onlyBenchmark(study, kind, name));
  state.left = unfinished(state.sweeps, store);
  state.toMeasure = state.left.size() - std::ranges::count_if(state.left, &Task::judges);
  state.isRunning = runsAllOf(running, state, store);
  try {
    if (!state.isRunning) state.secondsLeft = estimateSeconds(state.left, progress);
  } catch (const Error& error) {
    state.obstacle = error.message();
  }
  return state;
}

Sweeps judgingOf(Sweeps sweeps) {
  for (Sweep& sweep : sweeps) sweep.key.clear();
  return narrowed(std::move(sweeps), [](const Sweep&, const Task& task) { return task.judges; });
}

}  // namespace

RunController::RunController(Workspace& workspace, StudyPart kind, Reader reader, Policy startsUnasked)
    : workspace_(workspace),
      kind_(kind),
      reader_(std::move(reader)),
      startsUnasked_(std::move(startsUnasked)),
      reading_(workspace.jobs) {
  // Quick tasks would otherwise keep a core busy with reading, and the window with drawing.
  pause_.setSingleShot(true);
  pause_.setInterval(250);
  connect(&pause_, &QTimer::timeout, this, &RunController::readSoon);
  connect(&workspace.jobs, &JobBridge::ended, this, [this](const Job* job) {
    if (std::erase_if(runs_, [&](const auto& run) { return run.second.job.get() == job; }) > 0) read();
  });
  connect(&workspace.document, &Document::replaced, this, [this] {
    for (const auto& [name, run] : std::exchange(runs_, {})) workspace_.jobs.pool().cancel(run.job);
    started_.clear();
    watch({});
  });
  connect(&workspace.document, &Document::changed, this, &RunController::followDocument);
  connect(&workspace, &Workspace::dataProblemsChanged, this, &RunController::readSoon);
}

void RunController::watch(const std::string& benchmark) {
  watch(workspace_.document.study(), benchmark);
}

void RunController::watch(const Study& study, const std::string& benchmark) {
  if (benchmark != watched_) {
    state_ = {};
    runWhenRead_.clear();
  }
  study_ = std::make_shared<const Study>(study);
  watched_ = benchmark;
  read();
}

/// A click may come straight after an edit, so the tasks to run are those of a fresh reading.
void RunController::runOrStop() {
  if (state_.isRunning && runs_.contains(watched_)) return workspace_.jobs.pool().cancel(runs_[watched_].job);
  runWhenRead_ = watched_;
  read();
}

void RunController::runBeside(const Sweep& sweep) {
  const ResultStore store = workspace_.document.results();
  workspace_.jobs.run(
      this, toQt(sweep.tasks(store).front().title), Lane::Long,
      [sweep, store](Progress& progress) { runSweeps({sweep}, store, {}, progress); }, [this] { read(); });
}

void RunController::read() {
  using Reading = std::pair<RunState, std::function<void()>>;
  pause_.stop();
  if (!study_ || std::ranges::count(namesIn(*study_, kind_), watched_) == 0) return reading_.cancel();
  const ResultStore store = workspace_.document.results();
  reading_.run(
      tr("Reading the results"), Lane::Interactive,
      [whole = study_, kind = kind_, name = watched_, store, reader = reader_,
       isWritable = store.folder() != unwritable_,
       running = runs_.contains(watched_) ? runs_[watched_].sweeps : Sweeps()](Progress& progress) {
        Study study = *whole;
        RunState state = stateOf(study, kind, name, store, running, progress);
        auto show = reader(study, name, isWritable ? store : withJudging(state.sweeps, store, progress));
        return Reading(std::move(state), std::move(show));
      },
      [this](Reading reading) {
        take(std::move(reading.first));
        reading.second();
      });
}

void RunController::readSoon() {
  reading_.whenIdle([this] { read(); });
}

void RunController::take(RunState state) {
  state_ = std::move(state);
  const bool isAsked = std::exchange(runWhenRead_, {}) == watched_;
  if (state_.isRunning || !state_.canRun()) return;
  bool isNew = false;
  if (isAsked || (state_.toMeasure > 0 && startsUnasked_ && startsUnasked_(state_)))
    for (const Sweep& sweep : state_.sweeps) isNew |= started_.insert(sweep.key).second;
  state_.isRunning = isAsked || isNew;
  if (state_.isRunning) return start(watched_, state_.sweeps);
  if (runs_.contains(watched_)) return;
  for (const Task& task : state_.left) isNew |= task.judges && started_.insert(task.key).second;
  if (isNew) start(watched_, judgingOf(state_.sweeps));
}

void RunController::start(const std::string& benchmark, const Sweeps& sweeps) {
  if (runs_.contains(benchmark)) workspace_.jobs.pool().cancel(runs_[benchmark].job);
  const ResultStore store = workspace_.document.results();
  const auto onStored = [this] {
    if (!pause_.isActive()) pause_.start();
  };
  const auto work = [sweeps, store, onStored, post = workspace_.jobs.poster(this)](Progress& progress) {
    runSweeps(
        sweeps, store, [&] { post(onStored); }, progress);
  };
  // A study in a folder that cannot be written is still worth reading.
  JobBridge::OnFailure judgeInMemory;
  if (sweeps.front().key.empty())
    judgeInMemory = [this, store](const QString&) { unwritable_ = store.folder(); };
  const QString title = tr("Running “%1”").arg(toQt(benchmark));
  runs_[benchmark] = {workspace_.jobs.run(
                          this, title, Lane::Long, work, [] {}, judgeInMemory),
                      sweeps, store.folder()};
}

/// Results must land beside the study, so a run starts afresh when that is saved under a new name.
void RunController::followDocument() {
  const Document& document = workspace_.document;
  for (auto& [name, run] : runs_) {
    if (run.job->progress().isCancelled()) continue;
    if (!document.names(kind_).contains(toQt(name)))
      workspace_.jobs.pool().cancel(run.job);
    else if (run.folder != document.results().folder())
      start(name, Sweeps(run.sweeps));
  }
}

}  // namespace logodds
