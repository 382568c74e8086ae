#pragma once

#include <span>

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

struct ComparisonOptions {
  /// Even if the matrices share a unit.
  bool inBits = false;
  /// The scores before rounding, where they are known. Otherwise whole scores, as a search uses them.
  bool unrounded = false;
};

/// One of the unordered residue pairs. In an asymmetric matrix it is the direction in which the two differ
/// more.
struct PairDifference {
  Code row = 0;
  Code column = 0;
  double first = 0;
  double second = 0;
  /// Known if both matrices have their unrounded scores.
  std::optional<double> unroundedDifference;
  Alphabet alphabet;

  [[nodiscard]] double difference() const { return first - second; }
  /// The scores differ, but more than half of the difference comes from rounding.
  [[nodiscard]] bool isRoundingFlip() const;
  /// "WY"
  [[nodiscard]] std::string name() const { return {alphabet.letterOf(row), alphabet.letterOf(column)}; }
};

/// A first matrix against a second, over the residues.
struct MatrixComparison {
  Alphabet alphabet;
  double scale = 1;  ///< every score here is in units of 1/scale bit
  /// Unless empty, a unit is unknown, and the differences rest on the stand-in that this names.
  Message unknownUnit;
  ResidueSquare first{};
  ResidueSquare second{};
  std::optional<ResidueSquare> unroundedDifference;

  std::vector<PairDifference> pairs;  ///< all of them, the largest difference first
  int higher = 0;                     ///< pairs that the first matrix scores higher
  int lower = 0;
  std::optional<int> roundingFlips;
  std::optional<double> rmsBits;      ///< none if a unit is unknown
  std::optional<double> correlation;  ///< Pearson's; none if a matrix is constant
  /// With a correlation, the least-squares line: first = intercept + slope * second.
  double slope = 0;
  double intercept = 0;
  /// The pairs, at most eight, that lie over two standard deviations from that line.
  std::vector<PairDifference> outliers;

  [[nodiscard]] int different() const { return higher + lower; }
  /// Whether every score is a whole number.
  [[nodiscard]] bool isWhole() const;
  [[nodiscard]] PairDifference at(Code row, Code column) const;
};

/// In matrix units if the two share one, and in bits otherwise. Throws if their alphabets differ.
MatrixComparison compareMatrices(const SubstitutionMatrix& first, const SubstitutionMatrix& second,
                                 ComparisonOptions options = {});
/// All in one unit, so that one colour scale serves.
std::vector<MatrixComparison> compareWithEach(const SubstitutionMatrix& first,
                                              std::span<const SubstitutionMatrix> others,
                                              ComparisonOptions options = {});

}  // namespace logodds
