#pragma once

#include "app/cli/arguments.h"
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

/// --matrix, --gap and --scale, as the commands that search or align a pair take them.
class ScoringArguments {
 public:
  void addTo(Arguments& arguments);

  [[nodiscard]] bool isGiven() const { return !matrixName_.empty() || !gap_.empty() || scale_; }
  /// Loaded on first use. BLOSUM62 if none was named.
  const SubstitutionMatrix& matrix(Progress& progress);
  /// Notes the gap costs if it had to choose them.
  Scoring scoring(Progress& progress);
  /// The same, but the checked fit refuses a matrix that cannot score a local alignment.
  Scoring searchScoring(Fit fit, Progress& progress);

 private:
  std::string matrixName_;
  std::string gap_;
  std::optional<double> scale_;
  std::optional<SubstitutionMatrix> matrix_;
};

/// --statistics, for one of kFitNames.
Argument fitArgument(std::string& name);

}  // namespace logodds
