#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "core/model/residue_pairs.h"

namespace logodds {

/// What a block, a family or a database yields at one threshold.
struct Tally {
  PairValues counts{};          ///< weighted, by pairIndex(); exactly 0 for a pair that was never seen
  ResidueVector composition{};  ///< plain counts over all rows, whether or not they yield pairs
  int64_t blocks = 0;
  int64_t blocksWithPairs = 0;
  int64_t clusters = 0;

  [[nodiscard]] double pairs() const { return std::accumulate(counts.begin(), counts.end(), 0.0); }

  /// Adds `other`, or takes it away if `sign` is -1.
  void add(const Tally& other, int sign = 1) {
    for (int pair = 0; pair < kPairCount; ++pair) counts[pair] += sign * other.counts[pair];
    for (int code = 0; code < kResidueCount; ++code) composition[code] += sign * other.composition[code];
    blocks += sign * other.blocks;
    blocksWithPairs += sign * other.blocksWithPairs;
    clusters += sign * other.clusters;
  }

  bool operator==(const Tally&) const = default;
};

/// Adds each of `part` to the tally at the same place in `sums`.
inline void addTallies(std::vector<Tally>& sums, const std::vector<Tally>& part) {
  for (size_t index = 0; index < part.size(); ++index) sums[index].add(part[index]);
}

}  // namespace logodds
