#include "core/report/study_report.h"

#include "app/cli/command.h"
#include "app/cli/report_output.h"
#include "app/cli/study_arguments.h"
#include "core/study/run/plan.h"

namespace logodds {
namespace {

class StudyReportCommand : public Command {
 public:
  Arguments arguments() override { return {study_.study(), study_.preview(), jsonFlag(json_)}; }

  void run(Output& output, Progress& progress) override {
    const Study study = study_.loadChecked(progress);
    const Report report = studyReport(study, withJudging(planStudy(study), study_.store(), progress),
                                      json_ ? Pairs::All : Pairs::Readable);
    if (report.finished < report.planned)
      progress.note(Message::tr("Only %1 of %2 tasks are finished; study run does the rest")
                        .with(report.finished, report.planned));
    if (json_) return printReportJson(report, output);
    for (const ReportSection& section : report.sections) printSection(section, output);
  }

 private:
  StudyArguments study_;
  bool json_ = false;
};

}  // namespace

NamedCommand studyReportCommand() {
  return {"study report", "Print what a study's stored results show", "study report example.logodds",
          std::make_shared<StudyReportCommand>()};
}

}  // namespace logodds
