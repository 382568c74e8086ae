#include "core/matrix/matrix_fitness.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

/// What tells the kinds of table apart. Means are under chanceBackground().
struct Traits {
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  double expected = 0;
  double meanSquare = 0;
  double ofIdentities = 0;
  bool sumsToOne = false;  ///< as a whole, or along each row or each column; or to 100
};

Traits traitsOf(const ResidueSquare& scores, const ResidueVector& background) {
  Traits traits;
  ResidueVector rows(scores.size()), columns(scores.size());
  for (size_t row = 0; row < scores.size(); ++row) {
    traits.ofIdentities += background[row] * scores[row][row];
    for (size_t column = 0; column < scores.size(); ++column) {
      const double score = scores[row][column];
      traits.lowest = std::min(traits.lowest, score);
      traits.highest = std::max(traits.highest, score);
      traits.expected += background[row] * background[column] * score;
      traits.meanSquare += background[row] * background[column] * score * score;
      rows[row] += score;
      columns[column] += score;
    }
  }
  for (const double whole : {1, 100, 10'000}) {
    const auto isWhole = [&](double sum) { return std::abs(sum / whole - 1) < 0.25; };
    traits.sumsToOne |= std::ranges::all_of(rows, isWhole) || std::ranges::all_of(columns, isWhole) ||
                        (whole == 1 && isWhole(std::accumulate(rows.begin(), rows.end(), 0.0)));
  }
  return traits;
}

}  // namespace

Message whyUnfit(const SubstitutionMatrix& matrix) {
  const Traits traits = traitsOf(residueScores(matrix), chanceBackground(matrix));
  if (traits.ofIdentities < traits.expected)
    return Message::
        tr("%1 holds distances, not scores: unlike residues have the higher numbers. Turn it into scores on "
           "the Compare page, or with \"matrix convert --to-scores\"")
            .with(matrix.name);
  if (traits.expected < 0 && traits.highest > 0) {
    // Beyond this, chance alignments run for hundreds of residues even without gaps.
    const double highestExpected = -0.1 * std::sqrt(traits.meanSquare);
    if (traits.expected < highestExpected) return {};
    return Message::tr(
               "%1 is unfit for local alignment: its expected score of %2 is so near 0 that chance "
               "alignments run from end to end. Subtract %3 from every score")
        .with(matrix.name, fmt::format("{:.2g}", traits.expected),
              fmt::format("{:.1g}", -3 * highestExpected));
  }
  if (traits.highest <= 0)
    return Message::tr(
               "%1 is unfit for local alignment: no score is above 0. Add a constant that makes the "
               "identities positive and leaves the expected score negative")
        .with(matrix.name);
  if (traits.lowest >= 0 && traits.sumsToOne && traits.highest > 2 * traits.expected)
    return Message::tr(
               "%1 holds probabilities, not scores. Divide each by the background frequency and take the "
               "logarithm, or give the pairs' target frequencies, which sum to 1")
        .with(matrix.name);
  if (traits.lowest > 0 && !hasWholeScores(matrix) && traits.expected > 0.7 && traits.expected < 1.4 &&
      traits.highest > 2)
    return Message::tr("%1 holds odds ratios, not scores. Take their logarithms, such as 2 log2(odds)")
        .with(matrix.name);
  if (traits.lowest >= 0 && traits.highest >= 30 && traits.highest > 4 * traits.expected)
    return Message::tr(
               "%1 holds counts, not scores. Divide each by their sum, and the file is read as target "
               "frequencies")
        .with(matrix.name);
  return Message::
      tr("%1 is unfit for local alignment: its expected score is %2, not below 0, so any two sequences align "
         "from end to end. Subtract more than that from every score")
          .with(matrix.name, std::round(100 * traits.expected) / 100);
}

void requireFitForSearch(const SubstitutionMatrix& matrix) {
  if (const Message cause = whyUnfit(matrix); !cause.empty()) throw Error(cause);
}

}  // namespace logodds
