#include "core/matrix/matrix_export.h"

#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/scoring_arguments.h"
#include "core/base/error.h"
#include "core/search/statistics/gapped_facts.h"

namespace logodds {
namespace {

class MatrixExportCommand : public Command {
 public:
  Arguments arguments() override {
    return matrix_.with(
        {{.name = "--for",
          .target = &program_,
          .help = "The program",
          .required = true,
          .choices = exportPrograms()},
         {.name = "--gap",
          .target = &gap_,
          .help = "Gap costs to convert: a gap of length k costs O + k*E (default: the matrix's own)",
          .placeholder = "O/E"},
         {.name = "--file",
          .target = &file_,
          .help = "Where the matrix goes (default: a new file named after it)",
          .placeholder = "FILE"}});
  }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix matrix = matrix_.load(progress);
    const GapCosts gaps = gap_.empty() ? defaultGaps(matrix) : parseGapCosts(gap_);
    const MatrixExport exported = exportMatrix(matrix, program_, gaps, file_, gappedFacts(matrix, gaps));
    // The default name may well be that of the file that the matrix came from.
    if (file_.empty() && std::filesystem::exists(exported.fileName) &&
        readFile(exported.fileName) != exported.text)
      throw Error(exported.fileName, 0, Message::tr("there is such a file already; name one with --file"));
    writeFile(exported.fileName, exported.text);
    for (const Message& note : exported.notes) progress.note(note);
    output.print("{}\n", exported.commandLine);
  }

 private:
  MatrixArgument matrix_;
  std::string program_;
  std::string gap_;
  std::string file_;
};

}  // namespace

NamedCommand matrixExportCommand() {
  return {"matrix export", "Write a matrix file for another program, and print the command line that uses it",
          "matrix export CorBLOSUM61 --for SSEARCH --gap 11/1", std::make_shared<MatrixExportCommand>()};
}

}  // namespace logodds
