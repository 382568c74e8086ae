#include "core/tune/parameters.h"

#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"
#include "core/model/residue_pairs.h"
#include "core/search/statistics/gapped_statistics.h"
#include "core/search/statistics/masking.h"

namespace logodds {
namespace {

/// Units to the bit. With more, chance scores would overflow the search kernel's bytes.
constexpr int kFineScale = 6;

}  // namespace

Parameters::Parameters(Alphabet alphabet) : values(alphabet.pairCount() + 2), alphabet_(alphabet) {}

Parameters::Parameters(const SubstitutionMatrix& matrix, GapCosts gaps) : Parameters(matrix.alphabet) {
  const ResidueSquare start = matrix.unroundedBits ? *matrix.unroundedBits : scoresInBits(matrix);
  for (int row = 0; row < alphabet_.residueCount(); ++row)
    for (int column = 0; column <= row; ++column)
      values[pairIndex(row, column)] = (start[row][column] + start[column][row]) / 2;
  open() = gaps.open / matrixScale(matrix);
  extend() = gaps.extend / matrixScale(matrix);
}

ResidueSquare Parameters::bits() const {
  ResidueSquare square(alphabet_.residueCount());
  for (int row = 0; row < alphabet_.residueCount(); ++row)
    for (int column = 0; column < alphabet_.residueCount(); ++column)
      square[row][column] = values[pairIndex(row, column)];
  return square;
}

double Parameters::spread(const ResidueVector& background) const {
  double mean = 0, square = 0;
  for (int row = 0; row < alphabet_.residueCount(); ++row) {
    for (int column = 0; column < alphabet_.residueCount(); ++column) {
      const double score = values[pairIndex(row, column)];
      mean += background[row] * background[column] * score;
      square += background[row] * background[column] * score * score;
    }
  }
  return std::sqrt(square - mean * mean);
}

void Parameters::add(const Parameters& other, double factor) {
  for (size_t at = 0; at < values.size(); ++at) values[at] += factor * other.values[at];
}

void Parameters::multiply(double factor) {
  for (double& value : values) value *= factor;
}

Scoring Parameters::roundedAtRandom(Random& random) const {
  Parameters whole = *this;
  for (double& value : whole.values) value = std::floor(kFineScale * value + random.uniform());
  SubstitutionMatrix matrix{.alphabet = alphabet_};
  setScores(matrix, whole.bits(), 1, alphabet_.background(), "");
  return judgedScoring(
      {scoreTable(matrix), {static_cast<int>(whole.open()), static_cast<int>(whole.extend())}}, Fit::Checked);
}

SubstitutionMatrix Parameters::matrix(const ResidueVector& background) const {
  // The cost to extend is only a few units, so it picks the unit, and the cost to open makes up for the rest.
  constexpr double kUsualGapLength = 4;
  const auto wholeExtend = [&](int scale) { return std::max(1.0, std::round(scale * extend())); };
  const auto excess = [&](int scale) { return wholeExtend(scale) / scale - extend(); };
  const int scale = kFineScale + (std::abs(excess(kFineScale + 1)) < std::abs(excess(kFineScale)));
  const GapCosts gaps{
      static_cast<int>(std::max(0.0, std::round(scale * (open() - kUsualGapLength * excess(scale))))),
      static_cast<int>(wholeExtend(scale))};

  SubstitutionMatrix matrix{.alphabet = alphabet_};
  setScores(matrix, bits(), scale, background, alphabet_.matrixExtras());
  matrix.statedGaps = gaps;
  return matrix;
}

Scoring statedScoring(const SubstitutionMatrix& matrix) {
  return {scoreTable(matrix), *matrix.statedGaps};
}

bool staysLocal(const SubstitutionMatrix& matrix) {
  return alignmentsAreLocal(judgedScoring(statedScoring(matrix), Fit::Checked));
}

}  // namespace logodds
