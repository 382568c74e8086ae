
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "app/cli/matrix_output.h"

namespace logodds {
namespace {

class DeriveCommand : public Command {
 public:
  Arguments arguments() override {
    return derivation_.ofOneMatrix({formatArgument(format_), jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    Tally tally;
    SubstitutionMatrix matrix = derivation_.derive(progress, tally);
    if (!json_) matrix.training = derivation_.training();
    if (!json_) return writeMatrix(output, matrix, format_, progress);

    output.writeJson({{"name", matrix.name},
                      {"method", matrix.method},
                      {"threshold", matrix.threshold},
                      {"entropy", *matrix.entropy},
                      {"expected", *matrix.expected},
                      {"scale", static_cast<int>(*matrix.scale)},
                      {"pairs", tally.pairs()},
                      {"blocks", tally.blocks},
                      {"blocks_with_pairs", tally.blocksWithPairs},
                      {"clusters", tally.clusters},
                      {"unobserved", pairNameList(matrix.unobserved, matrix.alphabet)},
                      {"alphabet_name", matrix.alphabet.name()},
                      {"alphabet", matrix.letters},
                      {"scores", scoreRows(matrix)}});
  }

 private:
  DerivationArguments derivation_;
  std::string format_ = "ncbi";
  bool json_ = false;
};

}  // namespace

NamedCommand deriveCommand() {
  return {"derive", "Derive a substitution matrix from alignments",
          "derive families.sto --method pfasum --threshold 60 -o pfasum60.mat",
          std::make_shared<DeriveCommand>()};
}

}  // namespace logodds
