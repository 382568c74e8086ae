#pragma once

#include "core/derive/counted_matrix.h"

namespace logodds {

/// Evolution as a reversible Markov chain, such that sequences a distance of 1 apart show the pairs that a
/// matrix's scores imply. Rounding blurs those, so a distance of 1 is where they have its stated entropy.
class SubstitutionProcess {
 public:
  /// Throws an Error if the scores are no log-odds.
  explicit SubstitutionProcess(const SubstitutionMatrix& matrix);

  [[nodiscard]] const ResidueVector& background() const { return background_; }
  /// By row, the chances of what a residue has become after this distance.
  [[nodiscard]] ResidueSquare changesOver(double distance) const;
  /// The true log-odds of two sequences that are each half this distance from their ancestor.
  [[nodiscard]] LogOdds oddsAt(double distance) const;

  bool operator==(const SubstitutionProcess&) const = default;

 private:
  ResidueVector background_{};
  ResidueVector eigenvalues_{};
  ResidueSquare eigenvectors_{};  ///< one a row
};

/// The share of the pairs that are identities.
double percentIdentity(const LogOdds& odds);

}  // namespace logodds
