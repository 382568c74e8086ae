#pragma once

#include <cstdint>
#include <vector>

#include "core/model/alphabet.h"
#include "core/model/residue_pairs.h"

namespace logodds {

/// What a block, a family or a database yields at one threshold.
struct Tally {
  PairValues counts{};          ///< weighted, by pairIndex(); exactly 0 for a pair that was never seen
  ResidueVector composition{};  ///< plain counts over all rows, whether or not they yield pairs
  int64_t blocks = 0;
  int64_t blocksWithPairs = 0;
  int64_t clusters = 0;
  Alphabet alphabet;

  /// With nothing counted yet.
  static Tally of(Alphabet alphabet);

  [[nodiscard]] double pairs() const;
  /// Adds `other`, or takes it away if `sign` is -1. A sum that starts as Tally{} takes on its alphabet.
  void add(const Tally& other, int sign = 1);

  bool operator==(const Tally&) const = default;
};

/// Adds each of `part` to the tally at the same place in `sums`.
void addTallies(std::vector<Tally>& sums, const std::vector<Tally>& part);

}  // namespace logodds
