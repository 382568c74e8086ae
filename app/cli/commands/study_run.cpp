#include "app/cli/command.h"
#include "app/cli/study_arguments.h"
#include "core/base/error.h"
#include "core/study/plan.h"
#include "core/study/study_data.h"
#include "core/study/study_file.h"

namespace logodds {
namespace {

class StudyRunCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Run whatever of a study is unfinished", "study run example.logodds"};
  }

  Arguments arguments() override {
    return {
        study_.study(),
        study_.preview(),
        {.name = "--estimate", .target = &estimate_, .help = "Only say how long it would take"},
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
    if (!only_.empty()) return runBatch(progress);
    if (acceptChanges_) acceptChanges(progress);
    const Study study = study_.loadChecked(progress);
    if (prune_) output.print("Results deleted: {}\n", pruneResults(loadStudy(study_.file()), study_.store()));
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

  /// Each task checks the data that it reads, so a job does not read that of all the others.
  void runBatch(Progress& progress) const {
    const Tasks all = planStudy(study_.load());
    Tasks batch;
    for (const std::string& key : only_) {
      const auto task = std::ranges::find(all, key, &Task::key);
      if (task == all.end())
        throw Error(
            study_.file().string(), 0,
            Message::tr("has no task %1. If the study has changed, write its workflow again").with(key));
      batch.push_back(*task);
    }
    runTasks(batch, study_.store(), {}, progress);
  }

  StudyArguments study_;
  bool estimate_ = false;
  bool acceptChanges_ = false;
  bool prune_ = false;
  std::vector<std::string> only_;
};

const CommandRegistration<StudyRunCommand> kStudyRun("study run");

}  // namespace
}  // namespace logodds
