#include "core/matrix/score_table.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/base/error.h"
#include "core/io/limits.h"
#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

/// The share that each residue has in a letter.
ResidueVector sharesOfLetter(Alphabet alphabet, char letter, const ResidueVector& abundance) {
  const std::span<const Code> members = alphabet.residuesOf(alphabet.codeOf(letter));
  double total = 0;
  for (const Code member : members) total += abundance[member];
  ResidueVector shares(alphabet.residueCount());
  for (const Code member : members)
    shares[member] = total > 0 ? abundance[member] / total : 1.0 / members.size();
  return shares;
}

/// Halves go away from zero, and there is no -0.
double wholeScore(double score) {
  return std::round(score) + 0.0;
}

/// Fills the matrix with score(row letter, column letter), and the row of * by its rule unless `hasStop`.
void fillScores(SubstitutionMatrix& matrix, std::string_view extraLetters, bool hasStop, const auto& score) {
  matrix.letters = std::string(matrix.alphabet.residues()).append(extraLetters);
  matrix.scores.clear();
  double lowest = kLargestScore;
  for (const char row : matrix.letters) {
    for (const char column : matrix.letters) {
      const bool isKnown = hasStop || (row != '*' && column != '*');
      matrix.scores.push_back(isKnown ? score(row, column) : 0);
      if (isKnown) lowest = std::min(lowest, matrix.scores.back());
    }
  }
  const size_t stop = matrix.letters.find('*');
  if (hasStop || stop == std::string::npos) return;
  for (size_t other = 0; other < matrix.letters.size(); ++other)
    matrix.at(stop, other) = matrix.at(other, stop) = other == stop ? 1 : lowest;
}

}  // namespace

int scaleForEntropy(double entropy) {
  return static_cast<int>(
      std::clamp(std::round(2 / std::sqrt(std::max(entropy, 1e-12))), 2.0, kLargestScore));
}

double meanScore(Alphabet alphabet, const ResidueSquare& scores, const ResidueVector& abundance, char row,
                 char column) {
  const int size = alphabet.residueCount();
  if (const Code a = alphabet.codeOf(row), b = alphabet.codeOf(column); a < size && b < size)
    return scores[a][b];
  // One order of summing for both, so that a symmetric matrix stays so to the last bit.
  const bool isSwapped = row > column;
  const ResidueVector first = sharesOfLetter(alphabet, std::min(row, column), abundance);
  const ResidueVector second = sharesOfLetter(alphabet, std::max(row, column), abundance);
  double mean = 0;
  for (int a = 0; a < size; ++a)
    for (int b = 0; first[a] > 0 && b < size; ++b)
      mean += first[a] * second[b] * (isSwapped ? scores[b][a] : scores[a][b]);
  return mean;
}

void setScores(SubstitutionMatrix& matrix, const ResidueSquare& bits, double scale,
               const ResidueVector& abundance, std::string_view extraLetters) {
  fillScores(matrix, extraLetters, false, [&](char row, char column) {
    return wholeScore(scale * meanScore(matrix.alphabet, bits, abundance, row, column));
  });
  matrix.scale = scale;
  matrix.unroundedBits = bits;
}

void requireScoreLimit(const SubstitutionMatrix& matrix) {
  if (std::ranges::any_of(matrix.scores, [](double score) { return std::abs(score) > kLargestScore; }))
    throw UsageError(
        Message::tr("At the scale %1, scores pass the limit of %2").with(*matrix.scale, kLargestScore));
}

SubstitutionMatrix rescaled(const SubstitutionMatrix& matrix, double scale) {
  if (!(scale > 0) || !std::isfinite(scale)) throw UsageError(Message::tr("The scale must be above 0"));
  SubstitutionMatrix result = matrix;
  const double factor = scale / requiredScale(matrix);
  result.scale = scale;
  for (size_t row = 0; row < matrix.letters.size(); ++row) {
    for (size_t column = 0; column < matrix.letters.size(); ++column) {
      const bool isUnrounded =
          factor != 1 && matrix.unroundedBits && std::max(row, column) < matrix.unroundedBits->size();
      double& score = result.at(row, column);
      score = wholeScore(isUnrounded ? scale * (*matrix.unroundedBits)[row][column] : factor * score);
    }
  }
  requireScoreLimit(result);
  return result;
}

SubstitutionMatrix withWholeScores(SubstitutionMatrix matrix) {
  for (double& score : matrix.scores) score = wholeScore(score);
  return matrix;
}

SubstitutionMatrix withLetters(const SubstitutionMatrix& matrix, std::string_view extraLetters) {
  const ResidueSquare residues = residueScores(matrix);
  const ResidueVector abundance = knownBackground(matrix).value_or(matrix.alphabet.background());
  const bool isWhole = hasWholeScores(matrix);
  const auto has = [&](char letter) { return matrix.letters.find(letter) != std::string::npos; };
  const bool lacksJ = matrix.alphabet.isProtein() && !has('J');
  const std::function<double(char, char)> score = [&](char row, char column) {
    if (has(row) && has(column)) return matrix.at(matrix.letters.find(row), matrix.letters.find(column));
    if (row == '*' || column == '*') return matrix.at(matrix.letters.find('*'), 0);
    if (row == 'J' && lacksJ) return std::max(score('I', column), score('L', column));
    if (column == 'J' && lacksJ) return std::max(score(row, 'I'), score(row, 'L'));
    const double mean = meanScore(matrix.alphabet, residues, abundance, row, column);
    return isWhole ? wholeScore(mean) : mean;
  };
  SubstitutionMatrix result = matrix;
  fillScores(result, extraLetters, has('*'), score);
  return result;
}

ScoreTable scoreTable(const SubstitutionMatrix& matrix, std::optional<double> scale) {
  const Alphabet alphabet = matrix.alphabet;
  const std::string_view extraLetters =
      alphabet.isProtein() ? "BZXJ" : alphabet.letters().substr(alphabet.residueCount());
  const SubstitutionMatrix full = withLetters(scale ? rescaled(matrix, *scale) : matrix, extraLetters);
  const auto placeOf = [&](Code code) {
    return code < full.letters.size() ? code : alphabet.residuesOf(code)[0];
  };
  ScoreTable table{};
  table.alphabet = alphabet;
  table.background = chanceBackground(matrix);
  for (int row = 0; row < alphabet.letterCount(); ++row)
    for (int column = 0; column < alphabet.letterCount(); ++column)
      table[row][column] = static_cast<int>(std::lround(full.at(placeOf(row), placeOf(column))));
  return table;
}

GapCosts defaultGaps(const SubstitutionMatrix& matrix, std::optional<double> scale) {
  struct Published {
    std::string_view name;
    int scale;
    GapCosts gaps;
  };
  // The best on ASTRAL in Keul et al. 2017 and Hess et al. 2016, then BLAST's defaults, and Foldseek's.
  constexpr Published kPublished[] = {{"PFASUM31", 4, {13, 2}},    {"PFASUM43", 3, {13, 1}},
                                      {"PFASUM60", 3, {16, 1}},    {"VTML200", 3, {14, 1}},
                                      {"CORBLOSUM49", 3, {15, 1}}, {"PAM30", 2, {9, 1}},
                                      {"PAM70", 2, {10, 1}},       {"BLOSUM80", 2, {10, 1}},
                                      {"BLOSUM90", 2, {10, 1}},    {"MAT3DI", 2, {9, 1}}};

  const auto inUnit = [&](double cost, double least) {
    return static_cast<int>(
        std::clamp(std::round(scale ? cost * *scale / matrixScale(matrix) : cost), least, kLargestScore));
  };
  if (const auto stated = matrix.statedGaps)
    return {inUnit(stated->open, 0), inUnit(stated->extend, std::min(stated->extend, 1))};
  // Among few letters a cheap gap soon finds a match, so costs go by the score of one, as in BLASTN's +2/-3
  // 5/2.
  constexpr int kFewLetters = 8;
  if (const int size = matrix.alphabet.residueCount(); size <= kFewLetters) {
    double match = 0;
    for (int residue = 0; residue < size; ++residue) match += matrix.at(residue, residue) / size;
    // Scores that are nearly flat need more than that to keep alignments local.
    constexpr double kOpenNats = 3;
    const ResidueVector background = chanceBackground(matrix);
    const auto lambda = ungappedLambda(residueScores(matrix), background, background);
    return {inUnit(std::max(2.5 * match, lambda ? kOpenNats / *lambda : 0), 1), inUnit(match, 1)};
  }
  const int k =
      static_cast<int>(std::lround(std::clamp(scale ? *scale : matrixScale(matrix), 1.0, kLargestScore)));
  for (const Published& published : kPublished)
    if (published.scale == k && upperCased(matrix.name) == published.name) return published.gaps;
  constexpr GapCosts kByUnit[] = {{5, 1}, {11, 1}, {14, 1}, {15, 2}};
  return k <= 4 ? kByUnit[k - 1] : GapCosts{4 * k, static_cast<int>(std::lround(0.4 * k))};
}

std::string gapsText(GapCosts gaps) {
  return fmt::format("{}/{}", gaps.open, gaps.extend);
}

}  // namespace logodds
