#pragma once

#include "core/model/residue_pairs.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

struct LogOdds {
  ResidueSquare target{};      ///< q: all 400 cells sum to 1
  ResidueVector background{};  ///< p: the sums of q's rows
  ResidueSquare bits{};        ///< log2(q / (p p)); minus infinity for a pair that was never seen
  double entropy = 0;          ///< H, in bits, over the pairs that were seen
  double expected = 0;         ///< E, likewise

  /// Whether the pairs differ from chance at all, without which there is no matrix.
  [[nodiscard]] bool isInformative() const { return entropy > 1e-9; }
};

LogOdds logOddsOf(const PairValues& counts);
LogOdds logOddsOf(const ResidueSquare& target);

/// Gives each pair that was never seen BLOSUM62's score in bits, and returns those pairs.
std::vector<std::pair<Code, Code>> fillUnobserved(LogOdds& odds);

}  // namespace logodds
