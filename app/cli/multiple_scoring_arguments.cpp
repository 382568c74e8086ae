#include "app/cli/multiple_scoring_arguments.h"

#include <cmath>

#include "app/cli/scoring_arguments.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {

void MultipleScoringArguments::addTo(Arguments& arguments) {
  arguments.push_back({"--gap", &gap_,
                       "A gap of length k costs O + (k - 1)*E, as in MUSCLE and unlike in a search "
                       "(default: to suit the matrix)",
                       "O/E"});
  arguments.push_back({"--round", &round_, "Round decimal scores to whole numbers, as the PFASUM paper did"});
}

SubstitutionMatrix MultipleScoringArguments::load(const std::string& nameOrPath, Progress& progress) const {
  const SubstitutionMatrix matrix = loadMatrix(nameOrPath, progress);
  return round_ ? withWholeScores(matrix) : matrix;
}

GapCosts MultipleScoringArguments::gaps(const SubstitutionMatrix& matrix, Progress& progress) const {
  return chosenGaps(gap_, matrix, {}, progress);
}

}  // namespace logodds
