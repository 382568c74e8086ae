#include "app/cli/command.h"

namespace logodds {

// Each is defined in a file of commands/.
NamedCommand alignCommand();
NamedCommand compareCommand();
NamedCommand completionCommand();
NamedCommand coverageCommand();
NamedCommand cutCommand();
NamedCommand deriveCommand();
NamedCommand exampleCommand();
NamedCommand explainCommand();
NamedCommand familiesCommand();
NamedCommand intervalsCommand();
NamedCommand literatureBenchCommand();
NamedCommand manualCommand();
NamedCommand matrixAdjustCommand();
NamedCommand matrixConvertCommand();
NamedCommand matrixExplainCommand();
NamedCommand matrixExportCommand();
NamedCommand matrixInfoCommand();
NamedCommand matrixListCommand();
NamedCommand matrixMapCommand();
NamedCommand matrixReduceCommand();
NamedCommand matrixTreeCommand();
NamedCommand modelEstimateCommand();
NamedCommand modelExplainCommand();
NamedCommand modelMatrixCommand();
NamedCommand modelSeriesCommand();
NamedCommand msaCommand();
NamedCommand msaBenchCommand();
NamedCommand pubmedIdsCommand();
NamedCommand qscoreCommand();
NamedCommand searchCommand();
NamedCommand seriesCommand();
NamedCommand studyNewCommand();
NamedCommand studyPaperCommand();
NamedCommand studyReportCommand();
NamedCommand studyRunCommand();
NamedCommand studyWorkflowCommand();
NamedCommand tuneCommand();

const std::vector<NamedCommand>& commands() {
  static const std::vector all{
      alignCommand(),        compareCommand(),       completionCommand(),      coverageCommand(),
      cutCommand(),          deriveCommand(),        exampleCommand(),         explainCommand(),
      familiesCommand(),     intervalsCommand(),     literatureBenchCommand(), manualCommand(),
      matrixAdjustCommand(), matrixConvertCommand(), matrixExplainCommand(),   matrixExportCommand(),
      matrixInfoCommand(),   matrixListCommand(),    matrixMapCommand(),       matrixReduceCommand(),
      matrixTreeCommand(),   modelEstimateCommand(), modelExplainCommand(),    modelMatrixCommand(),
      modelSeriesCommand(),  msaCommand(),           msaBenchCommand(),        pubmedIdsCommand(),
      qscoreCommand(),       searchCommand(),        seriesCommand(),          studyNewCommand(),
      studyPaperCommand(),   studyReportCommand(),   studyRunCommand(),        studyWorkflowCommand(),
      tuneCommand()};
  return all;
}

}  // namespace logodds
