#include "core/evaluate/accuracy_summary.h"

#include <algorithm>
#include <cmath>

#include "core/evaluate/gap_search.h"

namespace logodds {
namespace {

double threeDigits(double q) {
  const double scale = q >= 0.1 ? 1e3 : q >= 0.01 ? 1e4 : 1e5;
  return std::nearbyint(q * scale) / scale;
}

size_t settingWithHighest(const MatrixAccuracy& accuracy, const auto& measure) {
  return std::ranges::max_element(accuracy.bySetting, {}, measure) - accuracy.bySetting.begin();
}

AccuracySummary atChosenGaps(const MatrixAccuracy& accuracy, GapChoice choice) {
  const size_t overall = bestSetting(accuracy);
  AccuracySummary summary{.matrix = accuracy.matrix, .bestGaps = accuracy.gaps[overall]};
  for (size_t set = 0; set < accuracy.bySetting[overall].size(); ++set) {
    const size_t setting = choice == GapChoice::OneSetting
                               ? overall
                               : settingWithHighest(accuracy, [&](const auto& sets) { return sets[set].q; });
    summary.gapsOfSet.push_back(accuracy.gaps[setting]);
    summary.sets.push_back(accuracy.bySetting[setting][set]);
  }
  summary.mean = meanAccuracy(summary.sets);
  summary.isOnEdge = isOnEdge(summary.bestGaps, accuracy.gaps);
  return summary;
}

Resampled resampleQ(std::span<const Accuracy> sets, const GroupMask& leftOut,
                    const BootstrapOptions& options) {
  std::vector<double> figures, weights;
  for (size_t set = 0; set < sets.size(); ++set) {
    figures.push_back(sets[set].q);
    weights.push_back(set < leftOut.size() && leftOut[set] ? 0 : 1);
  }
  return resampleMean(figures, weights, options);
}

Entrant entrantOf(const MatrixAccuracy& accuracy, const AccuracySummary& summary, GapChoice choice,
                  const BootstrapOptions& options, Progress& progress) {
  auto settings = choice == GapChoice::OneSetting ? accuracy.bySetting : std::vector(1, summary.sets);
  std::ranges::stable_sort(settings, std::greater(), [](const auto& sets) { return meanAccuracy(sets).q; });
  return {accuracy.overlap, settings.size(),
          [settings, options, &progress](size_t rank, const GroupMask& leftOut) {
            progress.check();
            return resampleQ(settings[rank], leftOut, options);
          }};
}

}  // namespace

Accuracy meanAccuracy(std::span<const Accuracy> sets) {
  Accuracy sum;
  for (const Accuracy& set : sets) sum = {sum.q + set.q, sum.tc + set.tc};
  const auto count = static_cast<double>(sets.size());
  return {sum.q / count, sum.tc / count};
}

size_t bestSetting(const MatrixAccuracy& accuracy) {
  return settingWithHighest(accuracy, [](const auto& sets) { return meanAccuracy(sets).q; });
}

AccuracyStandings bootstrapAccuracy(const AccuracyResults& results, const BootstrapOptions& options,
                                    Progress& progress) {
  const auto standingsAt = [&](GapChoice choice) {
    std::vector<AccuracyStanding> standings;
    std::vector<Entrant> entrants;
    for (const MatrixAccuracy& accuracy : results.matrices) {
      const AccuracySummary summary = atChosenGaps(accuracy, choice);
      standings.push_back({percentileInterval(resampleQ(summary.sets, {}, options).rounds)});
      entrants.push_back(entrantOf(accuracy, summary, choice, options, progress));
    }
    const Judgements judgements = judgeTogether({&entrants, 1}).front();
    for (size_t place = 0; place < standings.size(); ++place) standings[place].judgements = judgements[place];
    return standings;
  };
  return {standingsAt(GapChoice::OneSetting), standingsAt(GapChoice::AsPublished)};
}

std::vector<AccuracySummary> summariseAccuracy(const AccuracyResults& results, GapChoice choice) {
  const std::vector<AccuracyStanding>& standings = results.standings[static_cast<size_t>(choice)];
  std::vector<AccuracySummary> summaries;
  for (const MatrixAccuracy& accuracy : results.matrices) {
    AccuracySummary& summary = summaries.emplace_back(atChosenGaps(accuracy, choice));
    summary.place = summaries.size() - 1;
    summary.judgements.resize(results.matrices.size());
    if (standings.empty()) continue;
    summary.interval = standings[summary.place].interval;
    summary.judgements = standings[summary.place].judgements;
  }
  return summaries;
}

std::vector<const AccuracySummary*> byFallingQ(std::span<const AccuracySummary> summaries) {
  std::vector<const AccuracySummary*> ranked;
  for (const AccuracySummary& summary : summaries) ranked.push_back(&summary);
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const AccuracySummary* summary) { return summary->mean.q; });
  return ranked;
}

AccuracyComparison compareAccuracy(const AccuracySummary& first, const AccuracySummary& second) {
  AccuracyComparison comparison{.q = first.judgements[second.place]};
  int atLeastAsGood = 0;
  int better = 0;
  for (size_t set = 0; set < first.sets.size(); ++set) {
    const double lead = threeDigits(first.sets[set].q) - threeDigits(second.sets[set].q);
    atLeastAsGood += lead >= 0 ? 1 : 0;
    better += lead > 0 ? 1 : 0;
  }
  comparison.atLeastAsGood = 100.0 * atLeastAsGood / static_cast<double>(first.sets.size());
  comparison.better = 100.0 * better / static_cast<double>(first.sets.size());
  return comparison;
}

std::vector<AccuracyPair> accuracyPairs(std::span<const AccuracySummary> summaries) {
  const auto ranked = byFallingQ(summaries);
  std::vector<AccuracyPair> pairs;
  for (size_t first = 0; first < ranked.size(); ++first)
    for (size_t second = first + 1; second < ranked.size(); ++second)
      pairs.push_back({ranked[first], ranked[second], compareAccuracy(*ranked[first], *ranked[second])});
  return pairs;
}

}  // namespace logodds
