#pragma once

#include <algorithm>
#include <vector>

#include "core/model/residues.h"

namespace logodds {

/// Of protein.
inline constexpr int kPairCount = kResidueCount * (kResidueCount + 1) / 2;

/// A number for each unordered pair of residues, by pairIndex(): the cells of a symmetric matrix.
class PairValues : public std::vector<double> {
 public:
  PairValues() : PairValues(kResidueCount) {}
  explicit PairValues(int residues)
      : std::vector<double>(residues * (residues + 1) / 2), residues_(residues) {}

  [[nodiscard]] int residueCount() const { return residues_; }

 private:
  int residues_;
};

constexpr int pairIndex(int first, int second) {
  const int row = std::max(first, second);
  return row * (row + 1) / 2 + std::min(first, second);
}

}  // namespace logodds
