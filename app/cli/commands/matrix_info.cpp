#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "core/formats/matrix_writer.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

Json valueOrNull(const auto& value) {
  return value ? Json(*value) : Json();
}

Json matrixInfoJson(const SubstitutionMatrix& matrix) {
  const MatrixFacts facts = matrixFacts(matrix);
  Json scores = Json::array();
  for (size_t row = 0; row < matrix.alphabet.size(); ++row) {
    scores.push_back(Json::array());
    for (size_t column = 0; column < matrix.alphabet.size(); ++column) {
      const double score = matrix.at(row, column);
      scores.back().push_back(facts.wholeNumbers ? Json(static_cast<int>(score)) : Json(score));
    }
  }
  Json asymmetric = Json::array();
  for (const auto& [first, second] : facts.asymmetric)
    asymmetric.push_back(std::string{kLetters[first], kLetters[second]});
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
          {"asymmetric_pairs", asymmetric},
          {"fit_for_local_alignment", facts.fitForLocalAlignment},
          {"gap", fmt::format("{}/{}", facts.gaps.open, facts.gaps.extend)},
          {"background", facts.background},
          {"alphabet", matrix.alphabet},
          {"scores", scores}};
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
