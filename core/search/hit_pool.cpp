#include "core/search/hit_pool.h"

#include <algorithm>
#include <parallel/algorithm>

#include "core/base/parallel.h"

namespace logodds {

void sortHits(std::vector<Hit>& hits) {
  const auto isBetter = [](const Hit& one, const Hit& other) {
    if (one.strength != other.strength) return one.strength > other.strength;
    return (uint64_t{one.query} << 32 | one.subject) < (uint64_t{other.query} << 32 | other.subject);
  };
  __gnu_parallel::sort(hits.begin(), hits.end(), isBetter, __gnu_parallel::quicksort_tag(threadCount()));
}

HitPool::HitPool(const Labels& labels, double errorsPerQuery) : labels_(labels) {
  // A bootstrap round, or one half of the library, may cut a little deeper than the whole.
  constexpr double kMargin = 1.15;
  const auto size = static_cast<double>(labels.superfamilyOf.size());
  errorsWanted_ = static_cast<size_t>(std::min(errorsPerQuery * kMargin, size) * size) + 100;
  pruneAt_ = 2 * errorsWanted_;
}

void HitPool::add(std::span<const Hit> hits) {
  const std::lock_guard lock(mutex_);
  const float weakest = weakestWanted_;
  std::ranges::copy_if(hits, std::back_inserter(hits_), [&](const Hit& hit) {
    return hit.strength >= weakest && hit.query != hit.subject &&
           labels_.superfamilyOf[hit.query] != Labels::kUnknown &&
           labels_.superfamilyOf[hit.subject] != Labels::kUnknown;
  });
  if (hits_.size() >= pruneAt_) prune();
}

void HitPool::prune() {
  std::vector<float> errors;
  for (const Hit& hit : hits_) {
    const int query = labels_.superfamilyOf[hit.query], subject = labels_.superfamilyOf[hit.subject];
    if (labels_.foldOf[query] != labels_.foldOf[subject] && !labels_.shareResidues(query, subject))
      errors.push_back(hit.strength);
  }
  if (errors.size() >= errorsWanted_) {
    const auto last = errors.begin() + static_cast<ptrdiff_t>(errorsWanted_ - 1);
    std::ranges::nth_element(errors, last, std::greater());
    weakestWanted_ = *last;
    std::erase_if(hits_, [&](const Hit& hit) { return hit.strength < *last; });
  }
  pruneAt_ = hits_.size() + std::max(errorsWanted_, hits_.size() / 4);
}

std::vector<Hit> HitPool::take() {
  const std::lock_guard lock(mutex_);
  prune();
  sortHits(hits_);
  return std::move(hits_);
}

}  // namespace logodds
