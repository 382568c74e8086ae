#include "core/search/iterated_ranking.h"

namespace logodds {

std::vector<Hit> iterateAllAgainstAll(const Library& library, const ProfilePrior& prior,
                                      const IterationOptions& options, const Literature* literature,
                                      Progress& progress) {
  HitPool pool(library.labels);
  const auto collect = [&](size_t query, IteratedResult&& result) {
    std::vector<Hit> hits;
    for (const RoundHit& hit : result.rounds.back().hits)
      hits.push_back(
          {static_cast<uint32_t>(query), static_cast<uint32_t>(hit.subject), static_cast<float>(hit.z)});
    pool.add(hits);
  };
  IteratedSearcher(library.sequences, prior, options, literature, progress)
      .search(iteratedQueries(library.sequences), collect, progress);
  return pool.take();
}

}  // namespace logodds
