#include "core/matrix/matrix_fitness.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

/// As a whole, or along each row or each column; or to 100.
bool sumsToOne(const ResidueSquare& scores) {
  ResidueVector rows(scores.size()), columns(scores.size());
  for (size_t row = 0; row < scores.size(); ++row) {
    for (size_t column = 0; column < scores.size(); ++column) {
      rows[row] += scores[row][column];
      columns[column] += scores[row][column];
    }
  }
  return std::ranges::any_of(std::array{1.0, 100.0, 10'000.0}, [&](double whole) {
    const auto isWhole = [&](double sum) { return std::abs(sum / whole - 1) < 0.25; };
    return std::ranges::all_of(rows, isWhole) || std::ranges::all_of(columns, isWhole) ||
           (whole == 1 && isWhole(std::accumulate(rows.begin(), rows.end(), 0.0)));
  });
}

}  // namespace

Message whyUnfit(const SubstitutionMatrix& matrix) {
  const ResidueVector background = chanceBackground(matrix);
  const auto [expected, deviation] = chanceScore(matrix, background);
  const auto [lowest, highest] = scoreRange(matrix);
  double ofIdentities = 0;
  for (size_t residue = 0; residue < background.size(); ++residue)
    ofIdentities += background[residue] * matrix.at(residue, residue);
  if (ofIdentities < expected)
    return Message::
        tr("%1 holds distances, not scores: unlike residues have the higher numbers. Turn it into scores on "
           "the Compare page, or with \"matrix convert --to-scores\"")
            .with(matrix.name);
  if (expected < 0 && highest > 0) {
    // Beyond this, chance alignments run for hundreds of residues even without gaps.
    const double highestExpected = -0.1 * std::hypot(expected, deviation);
    if (expected < highestExpected) return {};
    return Message::tr(
               "%1 is unfit for local alignment: its expected score of %2 is so near 0 that chance "
               "alignments run from end to end. Subtract %3 from every score")
        .with(matrix.name, fmt::format("{:.2g}", expected), fmt::format("{:.1g}", -3 * highestExpected));
  }
  if (highest <= 0)
    return Message::tr(
               "%1 is unfit for local alignment: no score is above 0. Add a constant that makes the "
               "identities positive and leaves the expected score negative")
        .with(matrix.name);
  if (lowest >= 0 && sumsToOne(residueScores(matrix)) && highest > 2 * expected)
    return Message::tr(
               "%1 holds probabilities, not scores. Divide each by the background frequency and take the "
               "logarithm, or give the pairs' target frequencies, which sum to 1")
        .with(matrix.name);
  if (lowest > 0 && !hasWholeScores(matrix) && expected > 0.7 && expected < 1.4 && highest > 2)
    return Message::tr("%1 holds odds ratios, not scores. Take their logarithms, such as 2 log2(odds)")
        .with(matrix.name);
  if (lowest >= 0 && highest >= 30 && highest > 4 * expected)
    return Message::tr(
               "%1 holds counts, not scores. Divide each by their sum, and the file is read as target "
               "frequencies")
        .with(matrix.name);
  return Message::
      tr("%1 is unfit for local alignment: its expected score is %2, not below 0, so any two sequences align "
         "from end to end. Subtract more than that from every score, as \"matrix convert --to-scores\" does "
         "for a table without a unit")
          .with(matrix.name, std::round(100 * expected) / 100);
}

void requireFitForSearch(const SubstitutionMatrix& matrix) {
  if (const Message cause = whyUnfit(matrix); !cause.empty()) throw Error(cause);
}

}  // namespace logodds
