#pragma once

#include <span>

#include "core/base/random.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// What is tuned, or a number for each part of it: a symmetric matrix and its gap costs, unrounded, in bits.
class Parameters {
 public:
  Parameters() = default;
  /// All 0.
  explicit Parameters(Alphabet alphabet);
  /// Takes the mean of the two triangles.
  Parameters(const SubstitutionMatrix& matrix, GapCosts gaps);

  /// The scores by pairIndex(), then the costs to open and to extend.
  std::vector<double> values;

  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] size_t pairCount() const { return values.size() - 2; }
  [[nodiscard]] double open() const { return values[pairCount()]; }
  [[nodiscard]] double extend() const { return values.back(); }
  double& open() { return values[pairCount()]; }
  double& extend() { return values.back(); }

  [[nodiscard]] ResidueSquare bits() const;
  /// The standard deviation of the score of two residues that meet by chance.
  [[nodiscard]] double spread(const ResidueVector& background) const;
  void add(const Parameters& other, double factor);
  void multiply(double factor);

  /// Each number goes up or down at random, so that on average the search sees it unrounded.
  [[nodiscard]] Scoring roundedAtRandom(Random& random) const;
  /// In whole fine units, with its gap costs.
  [[nodiscard]] SubstitutionMatrix matrix(const ResidueVector& background) const;

 private:
  Alphabet alphabet_;
};

/// Of a matrix that states its gap costs.
Scoring statedScoring(const SubstitutionMatrix& matrix);
/// Whether the checked statistics take it.
bool staysLocal(const SubstitutionMatrix& matrix);

}  // namespace logodds
