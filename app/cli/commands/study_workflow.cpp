#include "app/cli/command.h"
#include "app/cli/study_arguments.h"
#include "core/base/error.h"
#include "core/io/system.h"
#include "core/study/run/plan.h"
#include "core/study/run/workflow.h"

namespace logodds {
namespace {

class StudyWorkflowCommand : public Command {
 public:
  Arguments arguments() override {
    return {study_.study(),
            {.name = "--batch", .target = &batch_, .help = "Searches in one job", .placeholder = "N"}};
  }

  void run(Output& output, Progress& progress) override {
    if (batch_ < 1) throw UsageError(Message::tr("A batch needs at least one search"));
    output.write(snakemakeWorkflow(
        planStudy(study_.loadChecked(progress)),
        {.program = runningProgram(), .studyFile = study_.file(), .batchSize = static_cast<size_t>(batch_)}));
  }

 private:
  StudyArguments study_;
  int batch_ = WorkflowOptions().batchSize;
};

}  // namespace

NamedCommand studyWorkflowCommand() {
  return {"study workflow", "Write a Snakemake workflow that runs a study on a cluster",
          "study workflow example.logodds -o Snakefile", std::make_shared<StudyWorkflowCommand>()};
}

}  // namespace logodds
