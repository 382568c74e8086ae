#include "app/cli/scoring_arguments.h"

#include "app/cli/choices.h"
#include "core/align/pairwise/query.h"
#include "core/base/error.h"
#include "core/base/integer_range.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/rounding_note.h"
#include "core/matrix/score_table.h"

namespace logodds {
GapCosts parseGapCosts(std::string_view text) {
  const auto pair = parseIntegerPair(text, "/");
  if (!pair)
    throw UsageError(Message::tr("--gap takes the costs to open and to extend as whole numbers without a "
                                 "sign, such as 11/1, and not \"%1\"")
                         .with(text));
  const GapCosts gaps{pair->first, pair->second};
  checkGapCosts(gaps);
  return gaps;
}

GapCosts chosenGaps(std::string_view text, const SubstitutionMatrix& matrix, std::optional<double> scale,
                    Progress& progress) {
  if (!text.empty()) return parseGapCosts(text);
  const GapCosts gaps = defaultGaps(matrix, scale);
  progress.note(Message::tr("Using %1 with gap costs %2/%3").with(matrix.name, gaps.open, gaps.extend));
  return gaps;
}

void ScoringArguments::addTo(Arguments& arguments) {
  arguments.push_back({"--matrix", &matrixName_,
                       "A built-in name, +1/-1 for a match and a mismatch, a file, or FILE:NAME of AAindex "
                       "(default for protein: BLOSUM62)",
                       "MATRIX"});
  arguments.push_back(
      {"--gap", &gap_, "A gap of length k costs O + k*E (default: to suit the matrix)", "O/E"});
  arguments.push_back({"--scale", &scale_, "Round the matrix in units of 1/K bit, not in its own", "K"});
  arguments.push_back(alphabet_.argument());
}

const SubstitutionMatrix& ScoringArguments::matrix(Progress& progress) {
  if (!matrix_)
    matrix_ = loadMatrix(
        matrixName_.empty() ? usualMatrixName(alphabet_.stated().value_or(Alphabet())) : matrixName_,
        progress, alphabet_.choice());
  return *matrix_;
}

AlphabetChoice ScoringArguments::reading(Progress& progress) {
  if (scale_ && !(*scale_ > 0 && *scale_ <= 1000))
    throw UsageError(Message::tr("--scale must be above 0 and at most 1000"));
  if (!gap_.empty()) parseGapCosts(gap_);
  return alphabet_.choiceFor(matrix(progress));
}

AlphabetChoice ScoringArguments::useFor(Alphabet alphabet, Progress& progress) {
  matrix_ = alphabet_.suited(matrix(progress), matrixName_, alphabet);
  return alphabet_.choice(alphabet);
}

Scoring ScoringArguments::scoring(Progress& progress) {
  reading(progress);
  const GapCosts gaps = chosenGaps(gap_, matrix(progress), scale_, progress);
  if (const Message note = roundingNote(matrix(progress), scale_); !note.empty())
    progress.note(Message::tr("%1. A finer --scale keeps more of them.").with(note));
  return {scoreTable(matrix(progress), scale_), gaps};
}

Scoring ScoringArguments::searchScoring(Fit fit, Progress& progress) {
  if (fit == Fit::Checked) requireFitForSearch(matrix(progress));
  return scoring(progress);
}

Argument fitArgument(std::string& name) {
  return {.name = "--statistics",
          .target = &name,
          .help = "How E-values are fitted; ssearch is the papers' way",
          .choices = choicesOf(kFitNames)};
}

}  // namespace logodds
