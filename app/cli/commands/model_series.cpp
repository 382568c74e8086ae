#include "app/cli/command.h"
#include "app/cli/model_arguments.h"
#include "core/base/integer_range.h"

namespace logodds {
namespace {

class ModelSeriesCommand : public Command {
 public:
  Arguments arguments() override {
    return model_.ofModel({{"--pam", &pams_, "In substitutions for 100 sites", "RANGE"}, jsonFlag(json_)});
  }

  void run(Output& output, Progress& progress) override {
    const MarkovProcess process = model_.process(progress);
    Table table{.key = "series"};
    for (const int pam : parseIntegerRange(pams_, "--pam")) {
      const SubstitutionMatrix matrix = matrixAt(process, pam / 100.0);
      table.add({{"pam", pam},
                 {"identity", process.identityAt(pam / 100.0)},
                 {"entropy", *matrix.entropy},
                 {"expected", *matrix.expected},
                 {"scale", static_cast<int>(*matrix.scale)}});
    }
    output.writeRows(table, json_);
  }

 private:
  ModelArguments model_;
  std::string pams_ = "1..300";
  bool json_ = false;
};

}  // namespace

NamedCommand modelSeriesCommand() {
  return {"model series", "Identity and entropy of a model over a range of distances",
          "model series WAG --pam 100,150,200", std::make_shared<ModelSeriesCommand>()};
}

}  // namespace logodds
