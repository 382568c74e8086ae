#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "core/matrix/matrix_export.h"

namespace logodds {
namespace {

class DeriveCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Derive a substitution matrix from alignments",
            "derive families.sto --method pfasum --threshold 60 -o pfasum60.mat"};
  }

  Arguments arguments() override {
    return derivation_.ofOneMatrix({{.name = "--format",
                                     .target = &format_,
                                     .help = "The layout of the matrix",
                                     .choices = matrixFormats()},
                                    jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    Tally tally;
    const SubstitutionMatrix matrix = derivation_.derive(progress, tally);
    if (!json_) return output.write(matrixText(matrix, format_));

    Json scores = Json::array();
    for (auto row = matrix.scores.begin(); row != matrix.scores.end(); row += matrix.alphabet.size())
      scores.push_back(std::vector<int>(row, row + matrix.alphabet.size()));
    Json unobserved = Json::array();
    for (const auto& [first, second] : matrix.unobserved)
      unobserved.push_back(std::string{kLetters[first], kLetters[second]});
    output.writeJson({{"name", matrix.name},
                      {"method", matrix.method},
                      {"threshold", matrix.threshold ? Json(*matrix.threshold) : Json()},
                      {"entropy", *matrix.entropy},
                      {"expected", *matrix.expected},
                      {"scale", static_cast<int>(*matrix.scale)},
                      {"pairs", tally.pairs()},
                      {"blocks", tally.blocks},
                      {"blocks_with_pairs", tally.blocksWithPairs},
                      {"clusters", tally.clusters},
                      {"unobserved", unobserved},
                      {"alphabet", matrix.alphabet},
                      {"scores", scores}});
  }

 private:
  DerivationArguments derivation_;
  std::string format_ = "ncbi";
  bool json_ = false;
};

const CommandRegistration<DeriveCommand> kDeriveCommand("derive");

}  // namespace
}  // namespace logodds
