#include "core/search/all_against_all.h"

#include "core/align/pairwise/library_scores.h"
#include "core/base/parallel.h"
#include "core/search/gap_screen.h"
#include "core/search/shared_neighbours.h"
#include "core/search/spilled_homologs.h"
#include "core/search/statistics/masking.h"
#include "core/search/two_way.h"

namespace logodds {
namespace {

/// A new ranking starts from the hits within this many times the errors per query that it has to reach.
constexpr double kRerankedDepth = 20;

/// For the hits that wait for a new ranking.
size_t memoryForReranking(const Subjects& subjects, const AllAgainstAllOptions& options) {
  if (rankingOf(options.statistics) == Ranking::Plain) return 0;
  const double hits = 2 * kRerankedDepth * options.errorsPerQuery * static_cast<double>(subjects.size());
  return static_cast<size_t>(std::min(hits * sizeof(Hit), static_cast<double>(options.memoryBytes) / 4));
}

/// The budget, less what the sequences, the hits and the rows in work need.
size_t memoryForScores(const Subjects& subjects, const AllAgainstAllOptions& options) {
  // Two peptides are aligned again as quickly as their score is stored and fetched.
  constexpr size_t kShortestWorthKeeping = 20;
  if (subjects.residueCount() < kShortestWorthKeeping * subjects.size()) return 0;
  constexpr double kRowsAndProgram = 100e6;
  constexpr double kBytesPerSequence = 400;
  const double hitsPerQuery = 8 * options.errorsPerQuery;
  const size_t ofHits =
      memoryForReranking(subjects, options) + (options.spilled ? options.spilled->bytes() : 0);
  const double needed =
      kRowsAndProgram + static_cast<double>(ofHits) + 3 * static_cast<double>(subjects.residueCount()) +
      static_cast<double>(subjects.size()) * (kBytesPerSequence + hitsPerQuery * sizeof(Hit));
  return static_cast<size_t>(std::max(0.0, static_cast<double>(options.memoryBytes) - needed));
}

std::vector<int> withOtherStrand(const Query& query, std::span<const int> scores, const Subjects& subjects,
                                 const Scoring& scoring, Progress& progress) {
  const Codes codes = reverseComplement(query.residues, subjects.alphabet());
  const Query reverse{codes};
  std::vector<int> better(scores.size());
  const auto take = [&](size_t, std::span<const int> other) {
    std::ranges::transform(scores, other, better.begin(),
                           [](int one, int two) { return std::max(one, two); });
  };
  Progress uncounted(progress, 0);
  scoreQueries({&reverse, 1}, subjects, scoring, take, uncounted);
  return better;
}

/// `fits`, unless it is null, receives each query's.
std::vector<Hit> rankAllPairs(const Library& library, const Scoring& scoring,
                              const AllAgainstAllOptions& options, std::vector<ScoreFit>* fits,
                              Progress& progress) {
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
  HitPool pool(library.labels, options.errorsPerQuery, options.spilled, options.runs);
  TwoWayCorrection correction(subjects, statistics);
  SpilledLists<Hit> unranked(subjects.size(), memoryForReranking(subjects, options));

  if (fits) fits->resize(subjects.size());
  const auto collect = [&](size_t queryRank, std::span<const int> scores) {
    const Query residues{subjects.residues(queryRank)};
    const ScoreFit fit = statistics.fit(residues, scores, progress);
    if (queryRank % checkedEvery == 0)
      statistics.check(fit, residues, subjects.lengths().scoreRuns(scores), progress);
    std::vector<int> ofBetterStrand;
    if (subjects.alphabet().isNucleotide())
      scores = ofBetterStrand = withOtherStrand(residues, scores, subjects, judged, progress);
    const auto query = static_cast<uint32_t>(subjects.indexOf(queryRank));
    if (fits) (*fits)[query] = fit;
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
    unranked.add(query, hitsAbove(weakestReranked));
  };
  scoreAllPairs(subjects, judged, memoryForScores(subjects, options), collect, progress);
  statistics.noteDoubts(progress);
  if (!reranks) return pool.take();

  correction.finish();
  const auto corrected = [&](size_t query) {
    std::vector<Hit> hits = unranked.read(query);
    correction.apply(hits);
    return hits;
  };
  if (rankingOf(options.statistics) == Ranking::Neighbours)
    raiseBySharedNeighbours(
        subjects.size(), corrected, [&](size_t, std::vector<Hit>&& raised) { pool.add(raised); }, progress);
  else
    parallelFor(subjects.size(), progress, [&](size_t query) { pool.add(corrected(query)); });
  return pool.take();
}

}  // namespace

std::vector<Hit> searchAllAgainstAll(const Library& library, const Scoring& scoring,
                                     const AllAgainstAllOptions& options, Progress& progress) {
  return rankAllPairs(library, scoring, options, nullptr, progress);
}

Anchor searchAnchor(const Library& library, const Scoring& scoring, Fit fit, size_t memoryBytes,
                    Progress& progress) {
  Anchor anchor{scoring, fit};
  anchor.hits =
      rankAllPairs(library, scoring, {.statistics = plainStatistics(fit), .memoryBytes = memoryBytes},
                   &anchor.fits, progress);
  return anchor;
}

}  // namespace logodds
