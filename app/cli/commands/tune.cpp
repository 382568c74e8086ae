#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "app/cli/matrix_output.h"
#include "app/cli/scoring_arguments.h"
#include "core/base/error.h"
#include "core/formats/file_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "core/study/run/source_overlap.h"
#include "core/study/run/study_tuning.h"

namespace logodds {
namespace {

Fields gainFields(const HeldOut& heldOut, const Gain& gain) {
  return {{"difference", gain.difference},
          {"low", gain.low},
          {"high", gain.high},
          {"real", heldOut.isReal(gain)}};
}

class TuneCommand : public Command {
 public:
  Arguments arguments() override {
    return {{"LIBRARY", &libraryFile_, "Sequences with labels, such as an ASTRAL subset", "", true},
            {"--matrix", &startName_, "The start: a built-in name or a file (default for protein: BLOSUM62)",
             "MATRIX"},
            {"--gap", &gap_, "The gap costs to start from (default: to suit the matrix)", "O/E"},
            {"--labels", &labelFile_, "A table of names and labels, or SCOP's dir.cla", "FILE"},
            {"--seed", &seed_, "For the choice of folds and of queries", "N"},
            {"--max-rounds", &options_.mostRounds, "Stop after this round at the latest", "N"},
            alphabet_.argument(),
            formatArgument(format_),
            jsonFlag(json_)};
  }

  void run(Output& output, Progress& progress) override {
    if (seed_ < 0) throw UsageError(Message::tr("--seed must be a whole number from 0 up"));
    options_.seed = seed_;
    const SubstitutionMatrix given =
        loadMatrix(startName_.empty() ? usualMatrixName(alphabet_.stated().value_or(Alphabet())) : startName_,
                   progress, alphabet_.choice());
    const Alphabet alphabet = alphabetOfFile(libraryFile_, alphabet_.choiceFor(given));
    const SubstitutionMatrix start = alphabet_.suited(given, startName_, alphabet);
    TuningRequest request{{nameOfData(libraryFile_), dataFile(libraryFile_)},
                          start,
                          trainingOf({}, {start}),
                          chosenGaps(gap_, start, {}, progress),
                          options_};
    request.library.alphabet = alphabet;
    if (!labelFile_.empty()) request.library.labels = dataFile(labelFile_);
    const auto [tuning, matrix] = runTuning(request, {.checkpointFolder = usualCheckpointFolder()}, progress);

    const HeldOut& heldOut = tuning.heldOut;
    progress.note(heldOut.figures());
    progress.note(heldOut.verdict());
    if (!json_) return writeMatrix(output, matrix, format_, progress);
    output.writeJson({{"name", matrix.name},
                      {"alphabet", matrix.letters},
                      {"scores", scoreRows(matrix)},
                      {"scale", static_cast<int>(*matrix.scale)},
                      {"open", matrix.statedGaps->open},
                      {"extend", matrix.statedGaps->extend},
                      {"held_out", Fields{{"start", heldOut.start},
                                          {"gaps_only", heldOut.gapsOnly},
                                          {"tuned", heldOut.tuned},
                                          {"superfamilies", heldOut.superfamilies},
                                          {"gain", gainFields(heldOut, heldOut.ofBoth)},
                                          {"gain_of_gaps", gainFields(heldOut, heldOut.ofGaps)},
                                          {"gain_of_scores", gainFields(heldOut, heldOut.ofScores)}}},
                      {"gaps_only", Fields{{"scale", static_cast<int>(*tuning.gapsOnly.scale)},
                                           {"open", tuning.gapsOnly.statedGaps->open},
                                           {"extend", tuning.gapsOnly.statedGaps->extend}}},
                      {"rounds", tuning.rounds()},
                      {"kept_round", tuning.keptRound},
                      {"curve", tuning.curve}});
  }

 private:
  std::string libraryFile_;
  std::string labelFile_;
  std::string startName_;
  AlphabetArgument alphabet_;
  std::string gap_;
  TuningOptions options_;
  int seed_ = static_cast<int>(options_.seed);
  std::string format_ = "ncbi";
  bool json_ = false;
};

}  // namespace

NamedCommand tuneCommand() {
  return {"tune", "Fit a matrix and its gap costs to find more homologs in a labelled library",
          "tune library.fa --matrix BLOSUM62 --gap 11/1 -o tuned.mat", std::make_shared<TuneCommand>()};
}

}  // namespace logodds
