#include "core/search/profile/hit_summaries.h"

#include <unordered_map>

namespace logodds {

std::vector<HitPair> pairHits(const std::array<QueryResult, 2>& results) {
  std::vector<HitPair> pairs;
  std::unordered_map<size_t, size_t> places;
  for (size_t side = 0; side < results.size(); ++side) {
    int rank = 0;
    for (const SearchHit& hit : results[side].hits) {
      const auto [place, isNew] = places.try_emplace(hit.subject, pairs.size());
      if (isNew) pairs.push_back({hit.subject});
      pairs[place->second].evalues[side] = hit.evalue;
      pairs[place->second].ranks[side] = ++rank;
    }
  }
  return pairs;
}

FateCounts countFates(const IteratedResult& result, int round) {
  FateCounts counts;
  for (const RoundHit& hit : result.rounds[round - 1].hits) {
    if (entersProfile(hit.fate)) ++(hit.enteredRound == round ? counts.enteredNow : counts.enteredBefore);
    if (hit.fate == Fate::Dropped || hit.fate == Fate::ForcedOut) ++counts.keptOut;
  }
  return counts;
}

}  // namespace logodds
