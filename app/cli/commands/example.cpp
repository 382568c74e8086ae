#include "app/cli/command.h"
#include "app/cli/report_output.h"
#include "core/report/study_report.h"
#include "core/study/document/example_study.h"
#include "core/study/run/plan.h"

namespace logodds {
namespace {

class ExampleCommand : public Command {
 public:
  Arguments arguments() override {
    return {{"--files", &folder_, "Write the example's data and study into this folder", "DIR"},
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    if (!folder_.empty()) return output.print("{}\n", writeExample(folder_).string());
    const Study study = exampleStudy();
    const ResultStore store = ResultStore::of({});
    runStudy(study, store, progress);
    const Report report = studyReport(study, store, Pairs::Readable);
    if (json_) return printReportJson(report, output);
    output.write(
        "Matrices derived from Pfam seed alignments, tried on other families beside BLOSUM62.\n"
        "The example is kept small. For verdicts, give `study new` a library such as ASTRAL40.\n\n");
    for (ReportSection section : report.sections) {
      if (section.benchmark.empty()) continue;
      section.tables.resize(2);  // the best settings and the comparisons
      printSection(section, output);
    }
  }

 private:
  std::string folder_;
  bool json_ = false;
};

}  // namespace

NamedCommand exampleCommand() {
  return {"example", "Print the results of the built-in example, or write its files", "example --files .",
          std::make_shared<ExampleCommand>()};
}

}  // namespace logodds
