#include "core/matrix/comparison.h"

#include <algorithm>
#include <cmath>

#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

/// Scores that are equal but for the arithmetic of changing their unit count as equal.
constexpr double kSameScore = 1e-9;
constexpr size_t kMostOutliers = 8;

std::optional<ResidueSquare> unroundedBitsOf(const SubstitutionMatrix& matrix) {
  if (matrix.unroundedBits || hasWholeScores(matrix)) return matrix.unroundedBits;
  return scoresInBits(matrix);
}

/// In units of 1/scale bit.
ResidueSquare comparedScores(const SubstitutionMatrix& matrix, double scale, bool unrounded) {
  const std::optional<ResidueSquare> bits = unrounded ? unroundedBitsOf(matrix) : std::nullopt;
  const double ownScale = matrixScale(matrix);
  ResidueSquare scores = bits.value_or(residueScores(matrix));
  for (ResidueVector& row : scores)
    for (double& score : row) score = bits ? score * scale : std::round(score) * (scale / ownScale);
  return scores;
}

void fitLine(MatrixComparison& comparison) {
  const auto count = static_cast<double>(comparison.pairs.size());
  double meanFirst = 0, meanSecond = 0;
  for (const PairDifference& pair : comparison.pairs) {
    meanFirst += pair.first / count;
    meanSecond += pair.second / count;
  }
  double spreadFirst = 0, spreadSecond = 0, together = 0;
  for (const PairDifference& pair : comparison.pairs) {
    spreadFirst += std::pow(pair.first - meanFirst, 2);
    spreadSecond += std::pow(pair.second - meanSecond, 2);
    together += (pair.first - meanFirst) * (pair.second - meanSecond);
  }
  if (spreadFirst < kSameScore || spreadSecond < kSameScore) return;
  comparison.correlation = std::clamp(together / std::sqrt(spreadFirst * spreadSecond), -1.0, 1.0);

  const double slope = together / spreadSecond;
  comparison.slope = slope;
  comparison.intercept = meanFirst - slope * meanSecond;
  const double deviation = std::sqrt(std::max(0.0, spreadFirst - slope * together) / (count - 2));
  const auto residual = [&](const PairDifference& pair) {
    return std::abs(pair.first - meanFirst - slope * (pair.second - meanSecond));
  };
  std::ranges::copy_if(
      comparison.pairs, std::back_inserter(comparison.outliers),
      [&](const PairDifference& pair) { return residual(pair) > 2 * deviation + kSameScore; });
  std::ranges::stable_sort(comparison.outliers, std::greater(), residual);
  if (comparison.outliers.size() > kMostOutliers) comparison.outliers.resize(kMostOutliers);
}

void summarise(MatrixComparison& comparison) {
  const auto size = [](const PairDifference& pair) {
    return std::round(std::abs(pair.difference()) / kSameScore);
  };
  for (Code row = 0; row < comparison.alphabet.residueCount(); ++row)
    for (Code column = row; column < comparison.alphabet.residueCount(); ++column)
      comparison.pairs.push_back(
          std::ranges::max(comparison.at(row, column), comparison.at(column, row), {}, size));
  std::ranges::stable_sort(comparison.pairs, std::greater(), [&](const PairDifference& pair) {
    return std::pair(size(pair), std::abs(pair.unroundedDifference.value_or(0)));
  });
  double squares = 0;
  for (const PairDifference& pair : comparison.pairs) {
    comparison.higher += pair.difference() > 0;
    comparison.lower += pair.difference() < 0;
    squares += std::pow(pair.difference() / comparison.scale, 2);
  }
  if (comparison.unknownUnit.empty())
    comparison.rmsBits = std::sqrt(squares / static_cast<double>(comparison.pairs.size()));
  if (comparison.unroundedDifference)
    comparison.roundingFlips = std::ranges::count_if(comparison.pairs, &PairDifference::isRoundingFlip);
  fitLine(comparison);
}

}  // namespace

bool PairDifference::isRoundingFlip() const {
  return unroundedDifference && std::abs(*unroundedDifference) < std::abs(difference()) / 2;
}

bool MatrixComparison::isWhole() const {
  return std::ranges::all_of(pairs, [](const PairDifference& pair) {
    return pair.first == std::round(pair.first) && pair.second == std::round(pair.second);
  });
}

PairDifference MatrixComparison::at(Code row, Code column) const {
  PairDifference pair{row, column, first[row][column], second[row][column], std::nullopt, alphabet};
  if (std::abs(pair.difference()) < kSameScore) pair.second = pair.first;
  if (unroundedDifference) pair.unroundedDifference = (*unroundedDifference)[row][column];
  return pair;
}

MatrixComparison compareMatrices(const SubstitutionMatrix& first, const SubstitutionMatrix& second,
                                 ComparisonOptions options) {
  requireSameAlphabet(first.alphabet, Message::literal(first.name), second.alphabet,
                      Message::literal(second.name));
  MatrixComparison comparison{.alphabet = first.alphabet,
                              .unknownUnit = unknownUnitNote(knownScale(first) ? second : first)};
  if (const double scale = matrixScale(first); !options.inBits && scale == matrixScale(second))
    comparison.scale = scale;
  comparison.first = comparedScores(first, comparison.scale, options.unrounded);
  comparison.second = comparedScores(second, comparison.scale, options.unrounded);
  const std::optional<ResidueSquare> firstBits = unroundedBitsOf(first);
  const std::optional<ResidueSquare> secondBits = unroundedBitsOf(second);
  if (firstBits && secondBits && !options.unrounded) {
    ResidueSquare& difference = comparison.unroundedDifference.emplace(firstBits->size());
    for (Code row = 0; row < comparison.alphabet.residueCount(); ++row)
      for (Code column = 0; column < comparison.alphabet.residueCount(); ++column)
        difference[row][column] = ((*firstBits)[row][column] - (*secondBits)[row][column]) * comparison.scale;
  }
  summarise(comparison);
  return comparison;
}

std::vector<MatrixComparison> compareWithEach(const SubstitutionMatrix& first,
                                              std::span<const SubstitutionMatrix> others,
                                              ComparisonOptions options) {
  for (const SubstitutionMatrix& other : others)
    options.inBits = options.inBits || matrixScale(other) != matrixScale(first);
  std::vector<MatrixComparison> comparisons;
  for (const SubstitutionMatrix& other : others)
    comparisons.push_back(compareMatrices(first, other, options));
  return comparisons;
}

}  // namespace logodds
