#include "core/matrix/matrix_kind.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

/// In most rows. A low mean would not do: scores from unrelated proteins of one fold have that too.
bool identitiesAreLeast(const SubstitutionMatrix& matrix) {
  const ResidueSquare scores = residueScores(matrix);
  size_t rows = 0;
  for (size_t row = 0; row < scores.size(); ++row) {
    const auto [least, most] = std::ranges::minmax(scores[row]);
    rows += scores[row][row] == least && least < most;
  }
  return 2 * rows > scores.size();
}

}  // namespace

MatrixKind kindOf(const SubstitutionMatrix& matrix) {
  const ChanceScore moments = chanceScore(matrix, matrix.alphabet.background());
  if (moments.deviation <= 1e-6 * std::abs(moments.mean)) return MatrixKind::Scores;
  if (identitiesAreLeast(matrix)) return MatrixKind::Distances;
  const bool isOffset = !matrix.scale && (moments.mean >= 0 || scoreRange(matrix).second <= 0);
  // Outside protein, scores may be log-odds under another background than the alphabet's.
  return isOffset && (matrix.alphabet.isProtein() || !knownScale(matrix)) ? MatrixKind::Similarities
                                                                          : MatrixKind::Scores;
}

Message kindNote(const SubstitutionMatrix& matrix) {
  const MatrixKind kind = kindOf(matrix);
  if (kind == MatrixKind::Scores) return {};
  return (kind == MatrixKind::Distances
              ? Message::tr("%1 holds distances, which are turned into scores here.")
              : Message::tr("%1 holds similarities that are no log-odds, which are turned into scores here."))
      .with(matrix.name);
}

SubstitutionMatrix turnedIntoScores(const SubstitutionMatrix& matrix) {
  const MatrixKind kind = kindOf(matrix);
  if (kind == MatrixKind::Scores) throw Error(Message::tr("%1 holds scores already").with(matrix.name));
  const ChanceScore moments = chanceScore(matrix, matrix.alphabet.background());
  const double slope =
      (kind == MatrixKind::Distances ? -kUsualDeviation : kUsualDeviation) / moments.deviation;
  const ResidueVector& background = matrix.alphabet.background();
  const size_t size = background.size();
  ResidueSquare bits(size);
  double meanOdds = 0, weightedBits = 0;
  for (size_t row = 0; row < size; ++row) {
    for (size_t column = 0; column < size; ++column) {
      bits[row][column] = slope * (matrix.at(row, column) - moments.mean);
      const double weight = background[row] * background[column] * std::exp2(bits[row][column]);
      meanOdds += weight;
      weightedBits += weight * bits[row][column];
    }
  }
  const double shift = std::log2(meanOdds);
  for (ResidueVector& row : bits)
    for (double& score : row) score -= shift;
  SubstitutionMatrix scores{.name = matrix.name + " as scores",
                            .alphabet = matrix.alphabet,
                            .entropy = weightedBits / meanOdds - shift,
                            .expected = -shift,
                            .source = matrix.name + ", turned into scores",
                            .citation = matrix.citation,
                            .training = matrix.training};
  setScores(scores, bits, scaleForEntropy(*scores.entropy), background, matrix.alphabet.matrixExtras());
  return scores;
}

SubstitutionMatrix asScores(const SubstitutionMatrix& matrix) {
  if (kindOf(matrix) == MatrixKind::Scores) return matrix;
  SubstitutionMatrix scores = turnedIntoScores(matrix);
  scores.name = matrix.name;
  for (size_t row = 0; row < scores.unroundedBits->size(); ++row)
    for (size_t column = 0; column < scores.unroundedBits->size(); ++column)
      scores.at(row, column) = *scores.scale * (*scores.unroundedBits)[row][column];
  return scores;
}

std::vector<double> pairScores(const ResidueSquare& scores) {
  std::vector<double> pairs;
  for (size_t row = 0; row < scores.size(); ++row)
    for (size_t column = 0; column <= row; ++column)
      pairs.push_back((scores[row][column] + scores[column][row]) / 2);
  return pairs;
}

}  // namespace logodds
