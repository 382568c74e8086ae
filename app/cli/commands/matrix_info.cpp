#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/matrix_output.h"
#include "core/formats/matrix_writer.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

Json matrixInfoJson(const SubstitutionMatrix& matrix) {
  const MatrixFacts facts = matrixFacts(matrix);
  return {{"name", matrix.name},
          {"method", matrix.method},
          {"threshold", valueOrNull(matrix.threshold)},
          {"source", matrix.source},
          {"citation", matrix.citation},
          {"scale", facts.scale == static_cast<int>(facts.scale) ? Json(static_cast<int>(facts.scale))
                                                                 : Json(facts.scale)},
          {"scale_estimated", facts.scaleIsEstimated},
          {"entropy", valueOrNull(facts.entropy)},
          {"entropy_estimated", facts.entropyIsEstimated},
          {"expected", valueOrNull(facts.expected)},
          {"lambda", valueOrNull(facts.lambda)},
          {"identity", valueOrNull(facts.identity)},
          {"symmetric", facts.asymmetric.empty()},
          {"asymmetric_pairs", pairNamesJson(facts.asymmetric)},
          {"fit_for_local_alignment", facts.fitForLocalAlignment},
          {"gap", gapsText(facts.gaps)},
          {"background", facts.background},
          {"alphabet", matrix.alphabet},
          {"scores", scoresJson(matrix)}};
}

class MatrixInfoCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Show a matrix with its unit, entropy, lambda and source", "matrix info BLOSUM62"};
  }

  Arguments arguments() override { return matrix_.with({jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix matrix = matrix_.load(progress);
    if (json_) return output.writeJson(matrixInfoJson(matrix));
    for (const Fact& fact : factSheet(matrix))
      output.print("{:<25}{}\n", fact.label.text(), fact.value.text());
    output.print("\n{}", squareMatrixText({}, matrix));
  }

 private:
  MatrixArgument matrix_;
  bool json_ = false;
};

const CommandRegistration<MatrixInfoCommand> kMatrixInfo("matrix info");

}  // namespace
}  // namespace logodds
