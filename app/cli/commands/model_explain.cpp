#include "app/cli/command.h"
#include "app/cli/model_arguments.h"
#include "core/base/error.h"

namespace logodds {
namespace {

class ModelExplainCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"The steps from a model to one of its scores", "model explain LG --pam 150 --cell WY"};
  }

  Arguments arguments() override {
    return model_.ofOneMatrix({{"--cell", &cell_, "Two residues", "XY", true}, jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const auto [process, distance, matrix] = model_.read(progress);
    const Alphabet alphabet = matrix.alphabet;
    if (cell_.size() != 2 ||
        std::max(alphabet.codeOf(cell_[0]), alphabet.codeOf(cell_[1])) >= alphabet.residueCount())
      throw UsageError(
          Message::tr("--cell takes two of the letters %1, not %2").with(alphabet.residues(), cell_));
    const Code first = alphabet.codeOf(cell_[0]), second = alphabet.codeOf(cell_[1]);
    if (!json_) {
      for (const Message& sentence : cellStory(process, distance, matrix, first, second))
        output.print("{}\n", sentence.text());
      return;
    }
    const ModelSteps steps = explainCell(process, distance, first, second);
    output.writeJson({{"distance", distance},
                      {"rate", steps.rate},
                      {"probability", steps.chance},
                      {"direct", steps.direct},
                      {"frequency", steps.frequency},
                      {"odds", steps.odds},
                      {"bits", steps.bits},
                      {"scale", static_cast<int>(*matrix.scale)},
                      {"score", static_cast<int>(matrix.at(first, second))}});
  }

 private:
  ModelArguments model_;
  std::string cell_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeModelExplainCommand() {
  return std::make_unique<ModelExplainCommand>();
}

}  // namespace logodds
