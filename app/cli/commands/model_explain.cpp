#include "app/cli/command.h"
#include "app/cli/matrix_output.h"
#include "app/cli/model_arguments.h"

namespace logodds {
namespace {

class ModelExplainCommand : public Command {
 public:
  Arguments arguments() override {
    return model_.ofOneMatrix({{"--cell", &cell_, "Two residues", "XY", true}, jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const auto [process, distance, matrix] = model_.read(progress);
    const auto [first, second] = parseCell(cell_, matrix.alphabet);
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

NamedCommand modelExplainCommand() {
  return {"model explain", "The steps from a model to one of its scores",
          "model explain LG --pam 150 --cell WY", std::make_shared<ModelExplainCommand>()};
}

}  // namespace logodds
