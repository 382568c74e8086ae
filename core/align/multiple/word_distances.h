#pragma once

#include <span>
#include <vector>

#include "core/base/large_vector.h"
#include "core/base/progress.h"
#include "core/model/alphabet.h"

namespace logodds {

/// A symmetric table without its diagonal. Its cells are not initialised.
class DistanceTable {
 public:
  explicit DistanceTable(size_t size) : size_(size), cells_(size * (size - 1) / 2) {}

  [[nodiscard]] size_t size() const { return size_; }
  float& at(size_t one, size_t other) {
    return one > other ? cells_[one * (one - 1) / 2 + other] : cells_[other * (other - 1) / 2 + one];
  }

 private:
  size_t size_;
  LargeVector<float> cells_;
};

/// From 0 to 3, by the share of words of six that two sequences do not have in common, with residues reduced
/// to six classes (Edgar 2004; other alphabets' in turn). No sequence may be longer than 32,767.
DistanceTable wordDistances(std::span<const std::vector<Code>> sequences, Progress& progress,
                            Alphabet alphabet = {});

}  // namespace logodds
