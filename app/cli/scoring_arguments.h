#pragma once

#include "app/cli/alphabet_argument.h"
#include "core/base/progress.h"
#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"
#include "core/search/statistics/statistics.h"

namespace logodds {

/// "11/1". Throws a UsageError for anything else.
GapCosts parseGapCosts(std::string_view text);
/// Those of --gap; without one the matrix's defaults, which get a note.
GapCosts chosenGaps(std::string_view text, const SubstitutionMatrix& matrix, std::optional<double> scale,
                    Progress& progress);

/// --matrix, --gap, --scale and --alphabet, as the commands that search or align a pair take them.
class ScoringArguments {
 public:
  void addTo(Arguments& arguments);

  [[nodiscard]] bool isGiven() const { return !matrixName_.empty() || !gap_.empty() || scale_; }
  /// How to read the first sequences. It checks the options and loads the matrix, so that a slip need not
  /// wait.
  AlphabetChoice reading(Progress& progress);
  /// Makes the matrix one for the sequences that were read, or throws. Returns how to read more of them.
  AlphabetChoice useFor(Alphabet alphabet, Progress& progress);
  /// Loaded on first use. The alphabet's usual one if none was named.
  const SubstitutionMatrix& matrix(Progress& progress);
  /// Notes the gap costs if it had to choose them.
  Scoring scoring(Progress& progress);
  /// The same, but the checked fit refuses a matrix that cannot score a local alignment.
  Scoring searchScoring(Fit fit, Progress& progress);

 private:
  AlphabetArgument alphabet_;
  std::string matrixName_;
  std::string gap_;
  std::optional<double> scale_;
  std::optional<SubstitutionMatrix> matrix_;
};

/// --statistics, for one of kFitNames.
Argument fitArgument(std::string& name);

}  // namespace logodds
