#pragma once

#include <cmath>

#include "core/io/spill_file.h"
#include "core/model/library.h"

namespace logodds {

/// The true hits of superfamilies whose pairs would not fit in memory. Coverage and sensitivity only count
/// those above some cut, so their strengths are enough, and these wait in a temporary file.
class SpilledHomologs {
 public:
  /// Takes the largest superfamilies, until the hits of the others need at most a quarter of the budget.
  SpilledHomologs(const Labels& labels, size_t memoryBytes);

  [[nodiscard]] bool takes(size_t query) const { return queries_[query].isTaken; }
  /// What all true hits may need of the budget, here and in the HitPool.
  [[nodiscard]] size_t bytes() const { return bytes_; }

  /// Threads may add for different queries at once.
  void add(size_t query, std::span<const float> strengths);
  /// Weaker ones no longer count.
  void setFloor(size_t query, float strength) { queries_[query].floor = strength; }
  /// For each of the falling `cuts`, how many of the query's are stronger.
  [[nodiscard]] std::vector<size_t> countsAbove(size_t query, std::span<const float> cuts) const;

 private:
  struct OfQuery {
    bool isTaken = false;
    size_t count = 0;
    float weakest = HUGE_VALF;
    float floor = -HUGE_VALF;
  };

  std::vector<OfQuery> queries_;
  size_t bytes_ = 0;
  SpilledLists<float> strengths_;
};

}  // namespace logodds
