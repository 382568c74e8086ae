#include "core/search/all_against_all.h"

#include <utility>

#include "core/align/pairwise/library_scores.h"
#include "core/search/shared_neighbours.h"
#include "core/search/statistics/masking.h"
#include "core/search/two_way.h"

namespace logodds {
namespace {

/// A new ranking starts from the hits within this many times the errors per query that it has to reach.
constexpr double kRerankedDepth = 20;

/// The budget, less what the sequences, the hits and the rows in work need.
size_t memoryForScores(const Subjects& subjects, const AllAgainstAllOptions& options) {
  // Two peptides are aligned again as quickly as their score is stored and fetched.
  constexpr size_t kShortestWorthKeeping = 20;
  if (subjects.residueCount() < kShortestWorthKeeping * subjects.size()) return 0;
  constexpr double kRowsAndProgram = 100e6;
  constexpr double kBytesPerSequence = 400;
  const double hitsPerQuery =
      options.errorsPerQuery * (rankingOf(options.statistics) == Ranking::Plain ? 8 : 8 + kRerankedDepth);
  const double needed =
      kRowsAndProgram + 3 * static_cast<double>(subjects.residueCount()) +
      static_cast<double>(subjects.size()) * (kBytesPerSequence + hitsPerQuery * sizeof(Hit));
  return static_cast<size_t>(std::max(0.0, static_cast<double>(options.memoryBytes) - needed));
}

}  // namespace

std::vector<Hit> searchAllAgainstAll(const Library& library, const Scoring& scoring,
                                     const AllAgainstAllOptions& options, Progress& progress) {
  const Fit kind = fitOf(options.statistics);
  const Scoring judged = judgedScoring(scoring, kind);
  const Subjects subjects = kind == Fit::Checked ? Subjects(maskedLibrary(library.sequences, progress))
                                                 : Subjects(library.sequences);
  const ScoreStatistics statistics(subjects, judged, kind);
  constexpr size_t kQueriesToCheck = 100;
  const size_t checkedEvery = 1 + subjects.size() / kQueriesToCheck;
  const bool reranks = rankingOf(options.statistics) != Ranking::Plain;
  const double weakestReranked =
      zOfEvalue(kRerankedDepth * std::max(options.errorsPerQuery, kDeepestErrorsPerQuery), subjects.size());
  HitPool pool(library.labels, options.errorsPerQuery);
  TwoWayCorrection correction(subjects, statistics);
  std::vector<std::vector<Hit>> hitsByQuery(subjects.size());

  const auto collect = [&](size_t queryRank, std::span<const int> scores) {
    const Query residues{subjects.residues(queryRank)};
    const ScoreFit fit = statistics.fit(residues, scores, progress);
    if (queryRank % checkedEvery == 0)
      statistics.check(fit, residues, subjects.lengths().scoreRuns(scores), progress);
    const auto query = static_cast<uint32_t>(subjects.indexOf(queryRank));
    const auto hitsAbove = [&](double lowestZ) {
      std::vector<Hit> hits;
      statistics.forEachAbove(fit, residues, scores, lowestZ, [&](size_t rank, double z) {
        if (rank != queryRank && scores[rank] > 0)
          hits.push_back({query, static_cast<uint32_t>(subjects.indexOf(rank)), static_cast<float>(z)});
      });
      return hits;
    };
    // The pool compares in single precision, so offer it all that may round up to its limit.
    if (!reranks)
      return pool.addQuery(query,
                           [&](float weakest) { return hitsAbove(std::nextafter(weakest, -HUGE_VALF)); });
    correction.add(queryRank, fit, scores);
    hitsByQuery[query] = hitsAbove(weakestReranked);
    hitsByQuery[query].shrink_to_fit();
  };
  scoreAllPairs(subjects, judged, memoryForScores(subjects, options), collect, progress);
  statistics.noteDoubts(progress);

  if (reranks) correction.apply(hitsByQuery);
  if (rankingOf(options.statistics) == Ranking::Neighbours) raiseBySharedNeighbours(hitsByQuery, progress);
  for (std::vector<Hit>& hits : hitsByQuery) pool.add(std::exchange(hits, {}));
  return pool.take();
}

}  // namespace logodds
