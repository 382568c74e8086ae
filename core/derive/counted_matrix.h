#pragma once

#include <optional>
#include <string_view>

#include "core/derive/counts/tally.h"
#include "core/derive/method.h"
#include "core/matrix/log_odds.h"

namespace logodds {

/// Scales and rounds the log-odds, and adds the ambiguity rows. See fillUnobserved() for a pair that
/// was never seen. Throws an Error that names the cause if the tally yields no matrix.
SubstitutionMatrix matrixOf(const Tally& tally, Method method, int threshold, std::optional<int> scale,
                            std::string_view source, std::optional<double> pseudocounts = {});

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
