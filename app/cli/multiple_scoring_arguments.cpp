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
  arguments.push_back(alphabet_.argument());
}

std::vector<SubstitutionMatrix> MultipleScoringArguments::load(
    std::vector<std::string> names, const std::function<Alphabet(const AlphabetChoice&)>& read,
    Progress& progress) const {
  if (hasGaps()) parseGapCosts(gap_);
  if (names.empty()) names = {""};
  std::vector<SubstitutionMatrix> matrices(names.size());
  for (size_t at = 0; at < names.size(); ++at)
    if (!names[at].empty()) matrices[at] = loadMatrix(names[at], progress, alphabet_.choice());
  const Alphabet alphabet = read(alphabet_.choiceFor(matrices[0]));
  for (size_t at = 0; at < names.size(); ++at) {
    matrices[at] = alphabet_.suited(matrices[at], names[at], alphabet);
    if (round_) matrices[at] = withWholeScores(matrices[at]);
  }
  return matrices;
}

GapCosts MultipleScoringArguments::gaps(const SubstitutionMatrix& matrix, Progress& progress) const {
  return chosenGaps(gap_, matrix, {}, progress);
}

}  // namespace logodds
