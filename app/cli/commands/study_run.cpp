#include <set>

#include "app/cli/command.h"
#include "app/cli/memory_argument.h"
#include "app/cli/study_arguments.h"
#include "core/base/error.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_tasks.h"

namespace logodds {
namespace {

class StudyRunCommand : public Command {
 public:
  Arguments arguments() override {
    return {
        study_.study(),
        study_.preview(),
        memory_.argument(),
        {.name = "--estimate",
         .target = &estimate_,
         .help = "Only say how long it would take, and what --prune would delete"},
        {"--exhaustive", &exhaustive_, "Also search in full the settings that are only estimated"},
        {.name = "--accept-changes",
         .target = &acceptChanges_,
         .help = "Record changed data files as they are now, and redo their results"},
        {.name = "--prune", .target = &prune_, .help = "Delete stored results that the study no longer uses"},
        {.name = "--only",
         .target = &only_,
         .help = "Run just these tasks, as a workflow's job does",
         .placeholder = "KEY"}};
  }

  void run(Output& output, Progress& progress) override {
    if (!only_.empty() && (estimate_ || exhaustive_ || acceptChanges_ || prune_))
      throw UsageError(
          Message::tr("--only does not go with --estimate, --exhaustive, --accept-changes or --prune"));
    setSearchMemory(memory_.bytes());
    if (!only_.empty()) return runBatch(progress);
    if (acceptChanges_) acceptChanges(progress);
    Study study = study_.loadChecked(progress);
    if (prune_) prune(study, output);
    for (SearchBenchmark& benchmark : study.searchBenchmarks) benchmark.exhaustive |= exhaustive_;
    const Message work = describeWork(study, study_.store(), progress);
    if (estimate_) return output.print("{}\n", work.text());
    progress.note(work);
    output.print("Tasks run: {}\n", runStudy(study, study_.store(), progress));
  }

 private:
  void acceptChanges(Progress& progress) const {
    updateStudy(study_.file(), [&](Study& study) {
      for (const DataProblem& problem : checkData(study, progress))
        if (!problem.missing) replaceData(study, problem.path, dataFile(problem.path));
    });
  }

  void prune(const Study& study, Output& output) const {
    const std::vector<std::string> unused = unusedResults(study_.file(), study);
    if (estimate_) return output.print("Results to delete: {}\n", unused.size());
    for (const std::string& key : unused) study_.store().discard(key);
    output.print("Results deleted: {}\n", unused.size());
  }

  /// Each task checks the data that it reads, so a job does not read that of all the others.
  void runBatch(Progress& progress) const {
    const Sweeps all = planStudy(study_.load());
    std::set<std::string> known;
    for (const Sweep& sweep : all) {
      known.insert(sweep.key);
      for (const Task& task : sweep.tasks(ResultStore::empty())) known.insert({task.key, task.strand});
    }
    for (const std::string& key : only_)
      if (key.empty() || !known.contains(key))
        throw Error(
            study_.file().string(), 0,
            Message::tr("has no task %1. If the study has changed, write its workflow again").with(key));
    const auto isAsked = [&](const Sweep& sweep, const Task& task) {
      return std::ranges::any_of(only_, [&](const std::string& key) {
        return key == task.key || key == task.strand || key == sweep.key;
      });
    };
    Sweeps batch = narrowed(all, isAsked);
    std::erase_if(batch, [](const Sweep& sweep) { return sweep.tasks(ResultStore::empty()).empty(); });
    runSweeps(batch, study_.store(), {}, progress);
  }

  StudyArguments study_;
  MemoryArgument memory_;
  bool estimate_ = false;
  bool exhaustive_ = false;
  bool acceptChanges_ = false;
  bool prune_ = false;
  std::vector<std::string> only_;
};

}  // namespace

NamedCommand studyRunCommand() {
  return {"study run", "Run whatever of a study is unfinished", "study run example.logodds",
          std::make_shared<StudyRunCommand>()};
}

}  // namespace logodds
