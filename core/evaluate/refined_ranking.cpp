#include "core/evaluate/refined_ranking.h"

#include "core/align/pairwise/library_scores.h"
#include "core/search/gap_screen.h"
#include "core/search/hit_pool.h"
#include "core/search/statistics/masking.h"
#include "core/search/statistics/score_statistics.h"

namespace logodds {
namespace {

/// About how far an estimated z lies from the true one.
constexpr double kDoubtInZ = 0.25;

/// By query, the variance that it adds to the coverage, as its hits may lie on the other side of the cut.
std::vector<double> doubtsOf(std::span<const Hit> hits, const Labels& labels,
                             const CoverageOptions& options) {
  if (hits.empty()) return {};
  const size_t sequences = labels.superfamilyOf.size();
  const double level = std::max(options.errorsPerQuery, 1 / static_cast<double>(sequences));
  const std::vector<Coverage> about = JudgedHits{hits, labels, options.sameFold}.sweep(
      std::array{options.errorsPerQuery / 2, options.errorsPerQuery, 2 * level});
  const double cut = hits[std::min(about[1].hitsAboveCut, hits.size() - 1)].strength;
  const double ofError = (about[2].of(options.normalisation) - about[0].of(options.normalisation)) /
                         static_cast<double>(std::max<size_t>(about[2].errors - about[0].errors, 1));

  std::vector<double> ofHomolog;  // by superfamily
  double total = 0;
  for (const size_t size : superfamilySizes(labels)) {
    const double weight = weightOfSuperfamily(size, options.normalisation);
    ofHomolog.push_back(size < 2 ? 0 : weight / static_cast<double>(size * (size - 1)));
    total += weight;
  }

  std::vector<double> doubts(sequences);
  for (const Hit& hit : hits) {
    const double distance = std::abs(hit.strength - cut) / kDoubtInZ;
    const Verdict verdict = distance < 5 ? verdictOf(hit, labels, options.sameFold) : Verdict::Ignored;
    if (verdict == Verdict::Ignored) continue;
    const double worth =
        verdict == Verdict::Error ? ofError : ofHomolog[labels.superfamilyOf[hit.query]] / total;
    doubts[hit.query] += worth * worth * std::exp(-distance);
  }
  return doubts;
}

/// Those that settle the most doubt with this many residues, and are not `done`.
std::vector<uint32_t> mostDoubtful(const std::vector<double>& doubts, const Sequences& library,
                                   const std::vector<bool>& done, double residues) {
  std::vector<uint32_t> queries;
  for (uint32_t query = 0; query < doubts.size(); ++query)
    if (doubts[query] > 0 && !done[query]) queries.push_back(query);
  const auto lengthOf = [&](uint32_t query) { return static_cast<double>(library[query].residues.size()); };
  std::ranges::stable_sort(queries, std::greater(),
                           [&](uint32_t query) { return doubts[query] / lengthOf(query); });
  size_t count = 0;
  while (count < queries.size() && residues > 0) residues -= lengthOf(queries[count++]);
  queries.resize(count);
  return queries;
}

}  // namespace

std::vector<Hit> refineRanking(std::vector<Hit> estimated, const Library& library, const Scoring& scoring,
                               Fit fit, const CoverageOptions& options, Progress& progress) {
  if (estimated.empty()) return estimated;
  const Scoring judged = judgedScoring(scoring, fit);
  const Labels& labels = library.labels;
  const Sequences searched =
      fit == Fit::Checked ? maskedLibrary(library.sequences, progress) : library.sequences;
  const Subjects subjects(searched);
  const ScoreStatistics statistics(subjects, judged, fit);
  const auto residues = static_cast<double>(subjects.residueCount());
  const double lowestZ = zOfEvalue(kWeakestScreened, subjects.size());
  progress.begin(Message::tr("Searching"), kRefinedShare * residues * residues);

  std::vector<bool> done(searched.size());
  std::vector<std::vector<Hit>> found(searched.size());
  std::vector<Hit> hits = estimated;
  // The cut moves with the first queries' hits, so the rest are chosen afterwards.
  for (const double share : {0.6 * kRefinedShare, 0.4 * kRefinedShare}) {
    const std::vector<uint32_t> places =
        mostDoubtful(doubtsOf(hits, labels, options), searched, done, share * residues);
    std::vector<Query> queries;
    for (const uint32_t place : places) {
      queries.push_back({subjects.residues(subjects.rankOf(place))});
      done[place] = true;
    }
    const auto collect = [&](size_t index, std::span<const int> scores) {
      const uint32_t query = places[index];
      const ScoreFit chance = statistics.fit(queries[index], scores, progress);
      statistics.forEachAbove(chance, queries[index], scores, lowestZ, [&](size_t rank, double z) {
        found[query].push_back({query, static_cast<uint32_t>(subjects.indexOf(rank)), static_cast<float>(z)});
      });
      std::ranges::sort(found[query], {}, &Hit::subject);
    };
    scoreQueries(queries, subjects, judged, collect, progress);

    if (hits.empty()) break;
    // What the estimates of these queries miss on average near the cut, those of the others miss too.
    const double cut =
        hits[std::min(coverageAt(hits, labels, options).hitsAboveCut, hits.size() - 1)].strength;
    std::vector<double> misses(searched.size()), counts(searched.size());
    for (const Hit& hit : estimated) {
      if (!done[hit.query] || std::abs(hit.strength - cut) > 4 * kDoubtInZ) continue;
      const auto exact = std::ranges::lower_bound(found[hit.query], hit.subject, {}, &Hit::subject);
      if (exact == found[hit.query].end() || exact->subject != hit.subject) continue;
      misses[hit.query] += exact->strength - hit.strength;
      ++counts[hit.query];
    }
    double miss = 0, measured = 0;
    for (size_t query = 0; query < counts.size(); ++query) {
      miss += misses[query] / std::max(counts[query], 1.0);
      measured += counts[query] > 0;
    }
    hits.clear();
    for (const Hit& hit : estimated)
      if (!done[hit.query])
        hits.push_back(
            {hit.query, hit.subject, hit.strength + static_cast<float>(miss / std::max(measured, 1.0))});
    for (const std::vector<Hit>& ofQuery : found) hits.insert(hits.end(), ofQuery.begin(), ofQuery.end());
    sortHits(hits);
  }
  return hits;
}

}  // namespace logodds
