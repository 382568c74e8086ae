
#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/matrix_output.h"
#include "app/cli/scoring_arguments.h"
#include "core/formats/matrices/matrix_writer.h"
#include "core/matrix/matrix_facts.h"
#include "core/search/statistics/gapped_facts.h"

namespace logodds {
namespace {

Fields matrixInfoFields(const SubstitutionMatrix& matrix, const GappedFacts& gapped) {
  const MatrixFacts facts = matrixFacts(matrix);
  return {
      {"name", matrix.name},
      {"method", matrix.method},
      {"threshold", matrix.threshold},
      {"source", matrix.source},
      {"citation", matrix.citation},
      {"scale", facts.scale && *facts.scale == std::round(*facts.scale) ? Cell(static_cast<int>(*facts.scale))
                                                                        : Cell(facts.scale)},
      {"scale_estimated", facts.scaleIsEstimated},
      {"entropy", facts.entropy},
      {"entropy_estimated", facts.entropyIsEstimated},
      {"expected", facts.expected},
      {"expected_estimated", facts.expectedIsEstimated},
      {"lambda", facts.lambda},
      {"gapped_lambda", gapped.lambda},
      {"gapped_k", gapped.k},
      {"identity", facts.identity},
      {"identity_estimated", facts.identity && !matrix.targetFrequencies},
      {"symmetric", facts.asymmetric.empty()},
      {"asymmetric_pairs", pairNameList(facts.asymmetric, matrix.alphabet)},
      {"fit_for_local_alignment", facts.fitForLocalAlignment},
      {"gap", gapsText(gapped.gaps)},
      {"default_gap", gapsText(facts.gaps)},
      {"background", facts.background},
      {"background_estimated", facts.backgroundIsEstimated},
      {"alphabet_name", matrix.alphabet.name()},
      {"alphabet", matrix.letters},
      {"scores", scoreRows(matrix)}};
}

class MatrixInfoCommand : public Command {
 public:
  Arguments arguments() override {
    return matrix_.with(
        {{"--gap", &gap_, "The gap costs for gapped lambda and K (default: the matrix's own)", "O/E"},
         jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix matrix = matrix_.load(progress);
    const GappedFacts gapped = gappedFacts(matrix, gap_.empty() ? defaultGaps(matrix) : parseGapCosts(gap_));
    if (json_) return output.writeJson(matrixInfoFields(matrix, gapped));
    for (const Fact& fact : factSheet(matrix, gapped))
      output.print("{:<25}{}\n", fact.label.text(), fact.value.text());
    output.print("\n{}", squareMatrixText({}, matrix));
  }

 private:
  MatrixArgument matrix_;
  std::string gap_;
  bool json_ = false;
};

}  // namespace

NamedCommand matrixInfoCommand() {
  return {"matrix info", "Show a matrix with its unit, entropy, lambda and source", "matrix info BLOSUM62",
          std::make_shared<MatrixInfoCommand>()};
}

}  // namespace logodds
