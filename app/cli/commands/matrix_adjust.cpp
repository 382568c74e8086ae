#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/matrix_output.h"
#include "core/io/line_reader.h"
#include "core/matrix/adjustment.h"

namespace logodds {
namespace {

class MatrixAdjustCommand : public Command {
 public:
  Arguments arguments() override {
    return matrix_.with(
        {{"--to", &sequences_, "The sequences whose composition it is to suit", "SEQUENCES", true},
         formatArgument(format_),
         jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix start = matrix_.load(progress);
    const SubstitutionMatrix matrix =
        adjustedToFile(start, sequences_, nameOfFile(sequences_), progress, matrix_.stated());
    const Adjustment moved = adjustmentBetween(start, matrix);
    if (!json_) {
      progress.note(Message::tr("Of %1 scores, %2 rise and %3 fall.")
                        .with(start.alphabet.pairCount(), moved.raised, moved.lowered));
      if (moved.raised + moved.lowered > 0) progress.note(moved.cause());
      return writeMatrix(output, matrix, format_, progress);
    }
    Table residues;
    for (const auto& [letter, before, after, shift] : moved.residues)
      residues.add(
          {{"residue", std::string(1, letter)}, {"before", before}, {"after", after}, {"shift", shift}});
    output.writeJson({{"name", matrix.name},
                      {"entropy", *matrix.entropy},
                      {"expected", *matrix.expected},
                      {"scale", *matrix.scale},
                      {"raised", moved.raised},
                      {"lowered", moved.lowered},
                      {"residues", residues},
                      {"alphabet", matrix.letters},
                      {"scores", scoreRows(matrix)},
                      {"target_frequencies", *matrix.targetFrequencies}});
  }

 private:
  MatrixArgument matrix_;
  std::string sequences_;
  std::string format_ = "ncbi";
  bool json_ = false;
};

}  // namespace

NamedCommand matrixAdjustCommand() {
  return {"matrix adjust", "Adjust a matrix to the composition of some sequences",
          "matrix adjust BLOSUM62 --to library.fa -o adjusted.mat", std::make_shared<MatrixAdjustCommand>()};
}

}  // namespace logodds
