#include "core/teach/search_demonstration.h"

#include <numbers>
#include <numeric>

#include "core/search/all_against_all.h"
#include "core/search/statistics/shuffle_fit.h"

namespace logodds {

ChanceScores chanceScores(const Library& library, size_t query, const Scoring& scoring, Progress& progress) {
  const std::span<const Sequence> queries(&library.sequences[query], 1);
  const SearchOptions options{
      .maxEvalue = kLargestShownEvalue, .maxAlignedEvalue = -1, .keepAllScores = true};
  const Searcher searcher(library.sequences, scoring);
  const Sequences shuffles = shuffledLibrary(searcher.subjects());
  const QueryResult byChance = Searcher(shuffles, scoring).search(queries, options, progress).front();

  ChanceScores scores{.histogram = histogramOf(byChance, shuffles), .shuffles = shuffles.size()};
  const ZHistogram& histogram = scores.histogram;
  const auto normalAbove = [](double z) { return std::erfc(z / std::numbers::sqrt2) / 2; };
  for (const double z : histogram.centres)
    scores.normal.push_back(static_cast<double>(shuffles.size()) * (normalAbove(z - histogram.binWidth / 2) -
                                                                    normalAbove(z + histogram.binWidth / 2)));
  if (!byChance.hits.empty()) scores.bestShuffled = byChance.hits.front();
  scores.normalEvalueOfBest = static_cast<double>(shuffles.size()) * normalAbove(scores.bestShuffled.z);
  for (const SearchHit& hit : byChance.hits) scores.shuffled.push_back(hit.evalue);

  const QueryResult real = searcher.search(queries, options, progress).front();
  for (const SearchHit& hit : real.hits) {
    const Verdict verdict = verdictOf({static_cast<uint32_t>(query), static_cast<uint32_t>(hit.subject)},
                                      library.labels, SameFold::Error);
    if (verdict != Verdict::Ignored)
      (verdict == Verdict::Homolog ? scores.homologs : scores.unrelated).push_back(hit.evalue);
  }
  return scores;
}

size_t countUpTo(const std::vector<double>& evalues, double evalue) {
  return std::ranges::upper_bound(evalues, evalue) - evalues.begin();
}

std::vector<size_t> representatives(const Labels& labels) {
  std::vector<size_t> firsts(labels.superfamilyNames.size());
  for (size_t sequence = labels.superfamilyOf.size(); sequence-- > 0;)
    if (labels.superfamilyOf[sequence] != Labels::kUnknown) firsts[labels.superfamilyOf[sequence]] = sequence;
  return firsts;
}

Coverage coverageAbove(std::span<const Hit> hits, const Labels& labels, size_t count) {
  Coverage found = coverageAt(hits.first(count), labels, {.errorsPerQuery = HUGE_VAL});
  const std::vector<size_t> sizes = superfamilySizes(labels);
  found.errorsPerQuery = static_cast<double>(found.errors) / std::accumulate(sizes.begin(), sizes.end(), 0.0);
  return found;
}

std::vector<BootstrapStage> bootstrapStages(const Library& library, const Scoring& first,
                                            const Scoring& second, Progress& progress) {
  const auto roundsOf = [&](const Scoring& scoring) {
    // The cut is at a hundredth of this depth, so no round's weights carry it further.
    const std::vector<Hit> hits = searchAllAgainstAll(library, scoring, {.errorsPerQuery = 1}, progress);
    return bootstrapCoverage(hits, library.labels, {}, {.rounds = kRoundCounts.back()}, progress).rounds;
  };
  const std::vector<double> ofFirst = roundsOf(first);
  const std::vector<double> ofSecond = roundsOf(second);
  std::vector<double> differences(ofFirst.size());
  std::ranges::transform(ofFirst, ofSecond, differences.begin(), std::minus());

  constexpr int kBins = 40;
  const auto [lowest, highest] = std::ranges::minmax(differences);
  const double binWidth = std::max(highest - lowest, 1e-3) / (kBins - 1);
  BootstrapStage stage{.rounds = std::vector<double>(kBins)};
  for (int bin = 0; bin < kBins; ++bin) stage.bins.push_back(lowest + bin * binWidth);
  std::vector<BootstrapStage> stages;
  size_t round = 0;
  for (const size_t count : kRoundCounts) {
    for (; round < count; ++round) ++stage.rounds[std::lround((differences[round] - lowest) / binWidth)];
    stage.comparison = comparePaired(std::span(ofFirst).first(count), std::span(ofSecond).first(count));
    stages.push_back(stage);
  }
  return stages;
}

}  // namespace logodds
