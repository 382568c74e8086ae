#include "core/search/spilled_homologs.h"

#include <algorithm>
#include <numeric>

#include "core/model/hit.h"

namespace logodds {
namespace {
constexpr size_t kShareOfStrengths = 16;
}

SpilledHomologs::SpilledHomologs(const Labels& labels, size_t memoryBytes)
    : queries_(labels.superfamilyOf.size()), strengths_(queries_.size(), memoryBytes / kShareOfStrengths) {
  // A vector that grows holds its old and its new room at once.
  constexpr size_t kBytesOfHit = 3 * sizeof(Hit);
  std::vector<size_t> members(labels.foldOf.size());
  for (const int superfamily : labels.superfamilyOf)
    if (superfamily != Labels::kUnknown) ++members[superfamily];
  std::vector<size_t> rising = members;
  std::ranges::sort(rising);
  size_t smallestTaken = SIZE_MAX;
  for (const size_t size : rising) {
    const size_t bytes = size * (size - 1) * kBytesOfHit;
    if (bytes_ + bytes > memoryBytes / 4) {
      smallestTaken = size;
      bytes_ += memoryBytes / kShareOfStrengths;
      break;
    }
    bytes_ += bytes;
  }
  for (size_t query = 0; query < queries_.size(); ++query)
    if (const int superfamily = labels.superfamilyOf[query]; superfamily != Labels::kUnknown)
      queries_[query].isTaken = members[superfamily] >= smallestTaken;
}

void SpilledHomologs::add(size_t query, std::span<const float> strengths) {
  if (strengths.empty()) return;
  strengths_.add(query, strengths);
  queries_[query].count += strengths.size();
  queries_[query].weakest = std::min(queries_[query].weakest, std::ranges::min(strengths));
}

std::vector<size_t> SpilledHomologs::countsAbove(size_t query, std::span<const float> cuts) const {
  const OfQuery& own = queries_[query];
  std::vector<size_t> counts(cuts.size());
  if (cuts.empty()) return counts;
  if (own.weakest > cuts.front() && own.weakest >= own.floor) {
    counts.front() = own.count;
  } else {
    for (const float strength : strengths_.read(query)) {
      if (strength < own.floor || strength <= cuts.back()) continue;
      ++counts[strength > cuts.front()
                   ? 0
                   : std::ranges::upper_bound(cuts, strength, std::greater()) - cuts.begin()];
    }
  }
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  return counts;
}

}  // namespace logodds
