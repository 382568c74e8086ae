#pragma once

#include <atomic>
#include <limits>
#include <mutex>
#include <span>

#include "core/model/hit.h"
#include "core/model/library.h"

namespace logodds {

/// The deepest point of a coverage curve.
inline constexpr double kDeepestErrorsPerQuery = 10;

/// Best first; ties by query, then subject.
void sortHits(std::vector<Hit>& hits);

/// Collects the hits of a library against itself, and keeps only as many as a coverage curve can use.
/// Labels decide how deep to keep, never the order. Self-hits and unlabelled sequences are dropped.
/// Thread-safe, and the result does not depend on the order of adding.
class HitPool {
 public:
  explicit HitPool(const Labels& labels, double errorsPerQuery = kDeepestErrorsPerQuery);

  /// Weaker hits need not be added.
  [[nodiscard]] float weakestWanted() const { return weakestWanted_; }
  /// At most one hit for each ordered pair.
  void add(std::span<const Hit> hits);
  /// Sorted as by sortHits().
  std::vector<Hit> take();

 private:
  void prune();

  const Labels& labels_;
  size_t errorsWanted_;
  size_t pruneAt_;
  std::atomic<float> weakestWanted_ = -std::numeric_limits<float>::infinity();
  std::mutex mutex_;
  std::vector<Hit> hits_;
};

}  // namespace logodds
