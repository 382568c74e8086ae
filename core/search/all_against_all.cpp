#include "core/search/all_against_all.h"

#include "core/align/library_scores.h"
#include "core/search/score_statistics.h"

namespace logodds {

std::vector<Hit> searchAllAgainstAll(const Library& library, const Scoring& scoring,
                                     const AllAgainstAllOptions& options, Progress& progress) {
  const Subjects subjects(library.sequences);
  const ScoreStatistics statistics(subjects, scoring);
  HitPool pool(library.labels, options.errorsPerQuery);
  const auto collect = [&](size_t query, std::span<const int> scores) {
    const ScoreFit fit = statistics.fit({subjects.residues(query)}, scores, progress);
    std::vector<Hit> hits;
    statistics.forEachAbove(fit, scores, pool.weakestWanted() - 0.01, [&](size_t rank, double z) {
      hits.push_back({static_cast<uint32_t>(subjects.indexOf(query)),
                      static_cast<uint32_t>(subjects.indexOf(rank)), static_cast<float>(z)});
    });
    pool.add(hits);
  };
  scoreAllPairs(subjects, scoring, options.memoryBytes, collect, progress);
  return pool.take();
}

}  // namespace logodds
