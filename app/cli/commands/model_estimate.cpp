#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "core/derive/models/model_estimation.h"
#include "core/formats/matrices/model_file.h"

namespace logodds {
namespace {

class ModelEstimateCommand : public Command {
 public:
  Arguments arguments() override { return data_.ofAlignments({jsonFlag(json_)}); }

  void run(Output& output, Progress& progress) override {
    ModelEstimate estimate = estimateModel(readNeighbours(data_.paths(), data_.dataOptions(), progress),
                                           sourceName(data_.paths()), progress);
    SubstitutionModel& model = estimate.model;
    if (!json_) {
      progress.note(estimate.summary());
      model.training = data_.training();
      return output.write(modelText(model));
    }
    output.writeJson({{"name", model.name},
                      {"families", estimate.families},
                      {"pairs", estimate.pairs},
                      {"columns", estimate.columns},
                      {"differences", estimate.differences},
                      {"shape", estimate.shape},
                      {"alphabet", model.alphabet.residues()},
                      {"exchangeabilities", model.exchangeabilities},
                      {"frequencies", model.frequencies}});
  }

 private:
  DerivationArguments data_;
  bool json_ = false;
};

}  // namespace

NamedCommand modelEstimateCommand() {
  return {"model estimate", "Estimate an evolutionary model from alignments, for PAML and IQ-TREE too",
          "model estimate families.sto -o mine.dat", std::make_shared<ModelEstimateCommand>()};
}

}  // namespace logodds
