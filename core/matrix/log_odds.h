#pragma once

#include <optional>
#include <string_view>

#include "core/matrix/method.h"
#include "core/matrix/tally.h"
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

/// Scales and rounds the log-odds, and adds the ambiguity rows. A pair that was never seen takes BLOSUM62's
/// score in bits. Throws an Error that names the cause if the tally yields no matrix.
SubstitutionMatrix matrixOf(const Tally& tally, Method method, int threshold, std::optional<int> scale,
                            std::string_view source);

/// The steps from the count of one pair of residues to its score. Frequencies are of the pair in either
/// order.
struct CellSteps {
  double count = 0;
  double allPairs = 0;
  double observed = 0;
  double firstFrequency = 0;
  double secondFrequency = 0;
  double expected = 0;
  double odds = 0;
  double bits = 0;
  double scale = 0;
  double scaled = 0;
  double score = 0;
};

/// `matrix` is the one that matrixOf() made from `tally`.
CellSteps explainCell(const Tally& tally, const SubstitutionMatrix& matrix, Code first, Code second);

}  // namespace logodds
