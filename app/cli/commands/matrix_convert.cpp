#include "app/cli/command.h"
#include "app/cli/matrix_argument.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

class MatrixConvertCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Write a matrix in another format", "matrix convert VTML200 --format csv -o vtml200.csv"};
  }

  Arguments arguments() override {
    return matrix_.with({{.name = "--format",
                          .target = &format_,
                          .help = "The layout to write",
                          .choices = matrixFormats()}});
  }

  void run(Output& output, Progress& progress) override {
    const SubstitutionMatrix matrix = matrix_.load(progress);
    if (!hasWholeScores(matrix) && (format_ == "ncbi" || format_ == "iij"))
      progress.note(Message::tr("The scores are rounded; --format decimal keeps them as they are"));
    if (format_ == "qij")
      progress.note(
          Message::tr("This layout has four decimals, too few to give every score back; sij keeps them"));
    output.write(matrixText(matrix, format_));
  }

 private:
  MatrixArgument matrix_;
  std::string format_ = "ncbi";
};

const CommandRegistration<MatrixConvertCommand> kMatrixConvert("matrix convert");

}  // namespace
}  // namespace logodds
