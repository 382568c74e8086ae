#include "core/matrix/residue_likeness.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/matrix/eigenvectors.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/regression.h"
#include "core/matrix/residue_order.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

std::vector<std::vector<double>> rowsOfResidues(const SubstitutionMatrix& matrix, std::string_view residues) {
  const ResidueSquare scores = residueScores(matrix);
  std::vector<std::vector<double>> rows;
  for (const char residue : residues) {
    const ResidueVector& row = scores[matrix.alphabet.codeOf(residue)];
    rows.emplace_back(row.begin(), row.end());
  }
  return rows;
}

void findFollowedProperty(ResidueAxis& axis) {
  constexpr double kLeastCorrelation = 0.6;
  for (const ResidueProperty& property : residueProperties()) {
    if (!property.values) continue;
    const double correlation =
        correlationOf(axis.places, {property.values->begin(), property.values->end()}).value_or(0);
    if (std::abs(correlation) < std::max(kLeastCorrelation, axis.correlation)) continue;
    axis.follows = &property;
    axis.correlation = std::abs(correlation);
    if (correlation < 0)
      for (double& place : axis.places) place = -place;
  }
}

/// Gives all pairs of two groups the one score that keeps their summed odds. Without `lambda`, their mean.
void mergeCells(ResidueSquare& scores, const std::vector<Code>& rows, const std::vector<Code>& columns,
                const ResidueVector& background, std::optional<double> lambda) {
  double chance = 0, sum = 0;
  for (const Code row : rows) {
    for (const Code column : columns) {
      // A residue that the data never showed may be a group by itself.
      const double weight = std::max(background[row] * background[column], 1e-30);
      chance += weight;
      sum += weight * (lambda ? std::exp(*lambda * scores[row][column]) : scores[row][column]);
    }
  }
  // Rounded a little, so that the order of the sums cannot undo a matrix's symmetry.
  const double merged = std::round(1e9 * (lambda ? std::log(sum / chance) / *lambda : sum / chance)) / 1e9;
  for (const Code row : rows)
    for (const Code column : columns) scores[row][column] = merged;
}

}  // namespace

// Where rows are equally alike, as in match and mismatch scores, the order by chemistry decides.
ResidueTree::ResidueTree(const SubstitutionMatrix& matrix)
    : leaves(orderedResidues(ResidueOrder::Chemistry, matrix)), tree(rowsOfResidues(matrix, leaves)) {}

std::string ResidueTree::order() const {
  std::string residues;
  for (const size_t leaf : tree.order()) residues += leaves[leaf];
  return residues;
}

std::vector<std::string> ResidueTree::groups(int count) const {
  if (count < 2 || count > std::ssize(leaves))
    throw UsageError(
        Message::tr("A reduced alphabet has from 2 to %1 letters here, not %2").with(leaves.size(), count));
  const std::vector<size_t> groupOf = tree.cut(count);
  std::vector<std::string> found(count);
  for (const size_t leaf : tree.order()) found[groupOf[leaf]] += leaves[leaf];
  return found;
}

std::string ResidueTree::newick() const {
  std::vector<std::string> names;
  for (const char residue : leaves) names.emplace_back(1, residue);
  return tree.newick(names);
}

std::array<ResidueAxis, 2> residueMap(const SubstitutionMatrix& matrix) {
  const ResidueSquare bits = scoresInBits(asScores(matrix));
  std::vector<double> products;
  for (size_t row = 0; row < bits.size(); ++row)
    for (size_t column = 0; column < bits.size(); ++column)
      products.push_back((bits[row][column] + bits[column][row]) / 2);
  const PlaneProjection plane = projectOnPlane(products, bits.size());
  std::array<ResidueAxis, 2> axes{{{plane.along[0], plane.share[0]}, {plane.along[1], plane.share[1]}}};
  if (matrix.alphabet.isProtein()) std::ranges::for_each(axes, findFollowedProperty);
  return axes;
}

SubstitutionMatrix reducedMatrix(const SubstitutionMatrix& given, const std::vector<std::string>& groups) {
  const SubstitutionMatrix matrix = asScores(given);
  const Alphabet alphabet = matrix.alphabet;
  const ResidueVector background = matrixFacts(matrix).background;
  ResidueSquare bits = matrix.unroundedBits.value_or(scoresInBits(matrix));
  const std::optional<double> lambda = ungappedLambda(bits, background, background);
  std::vector<std::vector<Code>> members;
  for (const std::string& group : groups) {
    members.emplace_back();
    for (const char residue : group) members.back().push_back(alphabet.codeOf(residue));
  }
  for (const std::vector<Code>& rows : members)
    for (const std::vector<Code>& columns : members) mergeCells(bits, rows, columns, background, lambda);

  SubstitutionMatrix reduced{.name = fmt::format("{} in {} letters", matrix.name, groups.size()),
                             .alphabet = alphabet,
                             .source = fmt::format("{}, reduced to {}", matrix.name, joined(groups, " ")),
                             .citation = matrix.citation,
                             .training = matrix.training};
  double scale = matrixScale(matrix);
  if (lambda) {
    reduced.entropy = reduced.expected = 0;
    for (size_t row = 0; row < bits.size(); ++row) {
      for (size_t column = 0; column < bits.size(); ++column) {
        const double chance = background[row] * background[column], nats = *lambda * bits[row][column];
        *reduced.entropy += chance * std::exp(nats) * nats / std::numbers::ln2;
        *reduced.expected += chance * nats / std::numbers::ln2;
      }
    }
    if (groups.size() < bits.size()) scale = std::max<double>(scale, scaleForEntropy(*reduced.entropy));
  }
  // Among a few scores, rounding one of them up can lift the expected score to 0.
  constexpr int kMostRefinements = 4;
  for (int refinement = 0; refinement <= kMostRefinements; ++refinement) {
    setScores(reduced, bits, scale + refinement, background, alphabet.matrixExtras());
    if (!lambda || whyUnfit(reduced).empty()) break;
  }
  if (!knownScale(matrix)) {
    reduced.scale.reset();
    reduced.unroundedBits.reset();
  }
  return reduced;
}

SubstitutionMatrix compactMatrix(const SubstitutionMatrix& reduced, const std::vector<std::string>& groups) {
  const Alphabet whole = reduced.alphabet;
  std::string letters;
  std::vector<std::string> definitions;
  for (const std::string& group : groups) {
    letters += std::ranges::max(group, {}, [&](char one) { return whole.background()[whole.codeOf(one)]; });
    definitions.push_back(fmt::format("{}={}", letters.back(), group));
  }
  SubstitutionMatrix compact = reduced;
  compact.alphabet = Alphabet::named(joined(definitions, ","));
  compact.letters = letters;
  compact.scores.clear();
  if (reduced.unroundedBits) compact.unroundedBits.emplace(letters.size());
  for (size_t row = 0; row < letters.size(); ++row) {
    for (size_t column = 0; column < letters.size(); ++column) {
      const Code first = whole.codeOf(letters[row]), second = whole.codeOf(letters[column]);
      compact.scores.push_back(reduced.at(first, second));
      if (reduced.unroundedBits)
        (*compact.unroundedBits)[row][column] = (*reduced.unroundedBits)[first][second];
    }
  }
  return compact;
}

}  // namespace logodds
