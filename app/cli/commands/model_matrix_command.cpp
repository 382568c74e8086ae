#include "app/cli/command.h"
#include "app/cli/matrix_output.h"
#include "app/cli/model_arguments.h"

namespace logodds {
namespace {

class ModelMatrixCommand : public Command {
 public:
  Arguments arguments() override { return model_.ofOneMatrix({formatArgument(format_), jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    const auto [process, distance, matrix] = model_.read(progress);
    if (!json_) return writeMatrix(output, matrix, format_, progress);
    output.writeJson({{"name", matrix.name},
                      {"distance", distance},
                      {"identity", process.identityAt(distance)},
                      {"entropy", *matrix.entropy},
                      {"expected", *matrix.expected},
                      {"scale", static_cast<int>(*matrix.scale)},
                      {"alphabet", matrix.letters},
                      {"scores", scoreRows(matrix)},
                      {"bits", *matrix.unroundedBits}});
  }

 private:
  ModelArguments model_;
  std::string format_ = "ncbi";
  bool json_ = false;
};

}  // namespace

NamedCommand modelMatrixCommand() {
  return {"model matrix", "The matrix of an evolutionary model at one distance",
          "model matrix LG --match BLOSUM62 -o lg.mat", std::make_shared<ModelMatrixCommand>()};
}

}  // namespace logodds
