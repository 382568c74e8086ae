#include "app/cli/command.h"

namespace logodds {

// Each is defined in a file of commands/.
std::unique_ptr<Command> makeAlignCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeCompletionCommand();
std::unique_ptr<Command> makeCoverageCommand();
std::unique_ptr<Command> makeCutCommand();
std::unique_ptr<Command> makeDeriveCommand();
std::unique_ptr<Command> makeExampleCommand();
std::unique_ptr<Command> makeExplainCommand();
std::unique_ptr<Command> makeFamiliesCommand();
std::unique_ptr<Command> makeIntervalsCommand();
std::unique_ptr<Command> makeLiteratureBenchCommand();
std::unique_ptr<Command> makeManualCommand();
std::unique_ptr<Command> makeMatrixAdjustCommand();
std::unique_ptr<Command> makeMatrixConvertCommand();
std::unique_ptr<Command> makeMatrixExplainCommand();
std::unique_ptr<Command> makeMatrixExportCommand();
std::unique_ptr<Command> makeMatrixInfoCommand();
std::unique_ptr<Command> makeMatrixListCommand();
std::unique_ptr<Command> makeMatrixMapCommand();
std::unique_ptr<Command> makeMatrixReduceCommand();
std::unique_ptr<Command> makeMatrixTreeCommand();
std::unique_ptr<Command> makeModelEstimateCommand();
std::unique_ptr<Command> makeModelExplainCommand();
std::unique_ptr<Command> makeModelMatrixCommand();
std::unique_ptr<Command> makeModelSeriesCommand();
std::unique_ptr<Command> makeMsaCommand();
std::unique_ptr<Command> makeMsaBenchCommand();
std::unique_ptr<Command> makePubmedIdsCommand();
std::unique_ptr<Command> makeQscoreCommand();
std::unique_ptr<Command> makeSearchCommand();
std::unique_ptr<Command> makeSeriesCommand();
std::unique_ptr<Command> makeStudyNewCommand();
std::unique_ptr<Command> makeStudyPaperCommand();
std::unique_ptr<Command> makeStudyReportCommand();
std::unique_ptr<Command> makeStudyRunCommand();
std::unique_ptr<Command> makeStudyWorkflowCommand();
std::unique_ptr<Command> makeTuneCommand();

const std::map<std::string, std::unique_ptr<Command>>& commands() {
  static const auto all = [] {
    std::map<std::string, std::unique_ptr<Command>> list;
    list["align"] = makeAlignCommand();
    list["compare"] = makeCompareCommand();
    list["completion"] = makeCompletionCommand();
    list["coverage"] = makeCoverageCommand();
    list["cut"] = makeCutCommand();
    list["derive"] = makeDeriveCommand();
    list["example"] = makeExampleCommand();
    list["explain"] = makeExplainCommand();
    list["families"] = makeFamiliesCommand();
    list["intervals"] = makeIntervalsCommand();
    list["literature-bench"] = makeLiteratureBenchCommand();
    list["manual"] = makeManualCommand();
    list["matrix adjust"] = makeMatrixAdjustCommand();
    list["matrix convert"] = makeMatrixConvertCommand();
    list["matrix explain"] = makeMatrixExplainCommand();
    list["matrix export"] = makeMatrixExportCommand();
    list["matrix info"] = makeMatrixInfoCommand();
    list["matrix list"] = makeMatrixListCommand();
    list["matrix map"] = makeMatrixMapCommand();
    list["matrix reduce"] = makeMatrixReduceCommand();
    list["matrix tree"] = makeMatrixTreeCommand();
    list["model estimate"] = makeModelEstimateCommand();
    list["model explain"] = makeModelExplainCommand();
    list["model matrix"] = makeModelMatrixCommand();
    list["model series"] = makeModelSeriesCommand();
    list["msa"] = makeMsaCommand();
    list["msa-bench"] = makeMsaBenchCommand();
    list["pubmed-ids"] = makePubmedIdsCommand();
    list["qscore"] = makeQscoreCommand();
    list["search"] = makeSearchCommand();
    list["series"] = makeSeriesCommand();
    list["study new"] = makeStudyNewCommand();
    list["study paper"] = makeStudyPaperCommand();
    list["study report"] = makeStudyReportCommand();
    list["study run"] = makeStudyRunCommand();
    list["study workflow"] = makeStudyWorkflowCommand();
    list["tune"] = makeTuneCommand();
    return list;
  }();
  return all;
}

}  // namespace logodds
