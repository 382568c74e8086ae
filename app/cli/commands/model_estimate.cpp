#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "core/derive/models/model_estimation.h"
#include "core/formats/matrices/model_file.h"

namespace logodds {
namespace {

class ModelEstimateCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"Estimate an evolutionary model from alignments, for PAML and IQ-TREE too",
            "model estimate families.sto -o mine.dat"};
  }

  Arguments arguments() override {
    return {
        {.name = "FILE",
         .target = &files_,
         .help = "Alignments, plain or gzipped, or folders of them",
         .required = true},
        {"--leave-out", &leftOut_, "Families that do not count, by the names that the families command lists",
         "NAME"},
        alphabet_.argument(),
        {"--letters-from", &lettersFrom_,
         "Take the letters that these sequences have for the same names and positions, such as 3Di", "FILE"},
        jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    const std::vector<Path> paths(files_.begin(), files_.end());
    DerivationOptions options{.leftOut = leftOut_, .alphabet = alphabet_.stated()};
    if (!lettersFrom_.empty()) options.lettersFrom = DataFile{lettersFrom_};
    ModelEstimate estimate =
        estimateModel(readNeighbours(paths, options, progress), sourceName(paths), progress);
    SubstitutionModel& model = estimate.model;
    if (!json_) {
      progress.note(estimate.summary());
      model.training = trainingFrom(paths, leftOut_);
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
  std::vector<std::string> files_, leftOut_;
  AlphabetArgument alphabet_;
  std::string lettersFrom_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> makeModelEstimateCommand() {
  return std::make_unique<ModelEstimateCommand>();
}

}  // namespace logodds
