#pragma once

#include "core/model/residue_pairs.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

struct LogOdds {
  ResidueSquare target{};      ///< q: all cells sum to 1
  ResidueVector background{};  ///< p: the sums of q's rows
  ResidueSquare bits{};        ///< log2(q / (p p)); minus infinity for a pair that was never seen
  double entropy = 0;          ///< H, in bits, over the pairs that were seen
  double expected = 0;         ///< E, likewise

  /// Whether the pairs differ from chance at all, without which there is no matrix.
  [[nodiscard]] bool isInformative() const { return entropy > 1e-9; }
};

LogOdds logOddsOf(const PairValues& counts);
LogOdds logOddsOf(const ResidueSquare& target);

/// The counts with so many pairs of chance added, drawn from their own background.
PairValues withPseudocounts(PairValues counts, double pairs);

/// Whether the pairs that the matrix's data never showed take BLOSUM62's scores: in protein without
/// pseudocounts.
bool borrowsUnobserved(const SubstitutionMatrix& matrix);

/// Gives each pair that was never seen a score in bits for this matrix, and returns those pairs. Unless it is
/// borrowed, one pair is added both to the 0 that were seen and to those that the background expects among
/// `allPairs`. Where the rarest pair seen weighs less than one, or `allPairs` is not known, its weight is
/// added.
std::vector<std::pair<Code, Code>> fillUnobserved(LogOdds& odds, const SubstitutionMatrix& matrix = {},
                                                  double allPairs = 1);

}  // namespace logodds
