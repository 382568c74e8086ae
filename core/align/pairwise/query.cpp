#include "core/align/pairwise/query.h"

#include <algorithm>

#include "core/base/error.h"

namespace logodds {

Codes encodeResidues(std::string_view residues) {
  Codes codes(residues.size());
  std::ranges::transform(residues, codes.begin(), residueCodeOf);
  return codes;
}

void checkGapCosts(GapCosts gaps) {
  constexpr int kHighestCost = 100'000;
  if (std::min(gaps.open, gaps.extend) < 0 || std::max(gaps.open, gaps.extend) > kHighestCost)
    throw UsageError(Message::tr("Gap costs must lie between 0 and %1").with(kHighestCost));
}

}  // namespace logodds
