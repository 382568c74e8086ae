#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "app/cli/matrix_output.h"

namespace logodds {
namespace {

class MatrixConvertCommand : public Command {
 public:
  Arguments arguments() override {
    return matrix_.with({formatArgument(format_),
                         {.name = "--to-scores",
                          .target = &toScores_,
                          .help = "Turn distances, or similarities that are no log-odds, into scores"}});
  }

  void run(Output& output, Progress& progress) override {
    writeMatrix(output, matrix_.load(progress, toScores_), format_, progress);
  }

 private:
  MatrixArgument matrix_;
  std::string format_ = "ncbi";
  bool toScores_ = false;
};

}  // namespace

NamedCommand matrixConvertCommand() {
  return {"matrix convert", "Write a matrix in another format",
          "matrix convert VTML200 --format csv -o vtml200.csv", std::make_shared<MatrixConvertCommand>()};
}

}  // namespace logodds
