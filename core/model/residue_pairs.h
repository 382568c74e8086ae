#pragma once

#include <algorithm>

#include "core/model/residues.h"

namespace logodds {

/// The unordered pairs of residues: the cells of a symmetric matrix.
inline constexpr int kPairCount = kResidueCount * (kResidueCount + 1) / 2;
using PairValues = std::array<double, kPairCount>;

constexpr int pairIndex(int first, int second) {
  const int row = std::max(first, second);
  return row * (row + 1) / 2 + std::min(first, second);
}

}  // namespace logodds
