#include "core/evaluate/accuracy_summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace logodds {
namespace {

double threeDigits(double q) {
  const double scale = q >= 0.1 ? 1e3 : q >= 0.01 ? 1e4 : 1e5;
  return std::nearbyint(q * scale) / scale;
}

AccuracySummary atChosenGaps(const MatrixAccuracy& accuracy, GapChoice choice) {
  const auto bestBy = [&](const auto& measure) {
    const auto best = std::ranges::max_element(accuracy.bySetting, {}, measure);
    return best - accuracy.bySetting.begin();
  };
  const auto overall = bestBy([](const std::vector<Accuracy>& sets) { return meanAccuracy(sets).q; });
  AccuracySummary summary{.matrix = accuracy.matrix, .bestGaps = accuracy.gaps[overall]};
  for (size_t set = 0; set < accuracy.bySetting[overall].size(); ++set) {
    const auto setting = choice == GapChoice::OneSetting
                             ? overall
                             : bestBy([&](const std::vector<Accuracy>& sets) { return sets[set].q; });
    summary.gapsOfSet.push_back(accuracy.gaps[setting]);
    summary.sets.push_back(accuracy.bySetting[setting][set]);
  }
  summary.mean = meanAccuracy(summary.sets);
  return summary;
}

}  // namespace

Accuracy meanAccuracy(std::span<const Accuracy> sets) {
  Accuracy sum;
  for (const Accuracy& set : sets) sum = {sum.q + set.q, sum.tc + set.tc};
  const auto count = static_cast<double>(sets.size());
  return {sum.q / count, sum.tc / count};
}

std::vector<AccuracySummary> summariseAccuracy(const AccuracyResults& results, GapChoice choice,
                                               const BootstrapOptions& options, Progress& progress) {
  std::vector<AccuracySummary> summaries;
  for (const MatrixAccuracy& accuracy : results.matrices) {
    summaries.push_back(atChosenGaps(accuracy, choice));
    summaries.back().rounds.resize(options.rounds);
  }
  parallelFor(options.rounds, progress, [&](size_t round) {
    Random random(options.seed, round);
    std::vector<double> weights(results.sets.size());
    std::ranges::generate(weights, [&] { return random.exponential(); });
    for (AccuracySummary& summary : summaries) {
      double sum = 0;
      for (size_t set = 0; set < weights.size(); ++set) sum += weights[set] * summary.sets[set].q;
      summary.rounds[round] = sum / std::reduce(weights.begin(), weights.end());
    }
  });
  for (AccuracySummary& summary : summaries) summary.interval = percentileInterval(summary.rounds);
  return summaries;
}

AccuracyComparison compareAccuracy(const AccuracySummary& first, const AccuracySummary& second) {
  AccuracyComparison comparison{.q = comparePaired(first.rounds, second.rounds)};
  comparison.q.difference = first.mean.q - second.mean.q;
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

}  // namespace logodds
