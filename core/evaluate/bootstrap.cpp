#include "core/evaluate/bootstrap.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

namespace logodds {
namespace {

struct Spread {
  double mean = 0;
  double variance = 0;
};

Spread spreadOf(std::span<const double> sample) {
  const auto count = static_cast<double>(sample.size());
  Spread spread{.mean = std::accumulate(sample.begin(), sample.end(), 0.0) / count};
  for (const double value : sample) spread.variance += std::pow(value - spread.mean, 2) / (count - 1);
  return spread;
}

}  // namespace

std::vector<double> bootstrapWeights(size_t count, const BootstrapOptions& options, size_t round) {
  Random random(options.seed, round);
  std::vector<double> weights(count);
  for (double& weight : weights) weight = random.exponential();
  const double scale = static_cast<double>(count) / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight *= scale;
  return weights;
}

Interval percentileInterval(std::vector<double> sample) {
  if (sample.empty()) return {};
  const auto quantile = [&](double share) {
    const double place = share * static_cast<double>(sample.size() - 1);
    const auto below = sample.begin() + static_cast<ptrdiff_t>(place);
    std::ranges::nth_element(sample, below);
    const double above = below + 1 == sample.end() ? *below : *std::min_element(below + 1, sample.end());
    return std::lerp(*below, above, place - std::floor(place));
  };
  return {quantile(0.025), quantile(0.975)};
}

BootstrapResult bootstrapCoverage(std::span<const Hit> hits, const Labels& labels,
                                  const CoverageOptions& coverage, const BootstrapOptions& options,
                                  Progress& progress) {
  if (options.rounds < 2) throw UsageError(Message::tr("A bootstrap needs at least 2 rounds"));
  std::vector<double> levels = curveLevels();
  const ptrdiff_t chosen = std::ranges::lower_bound(levels, coverage.errorsPerQuery) - levels.begin();
  levels.insert(levels.begin() + chosen, coverage.errorsPerQuery);

  const JudgedHits judged(hits, labels, coverage.sameFold);
  std::vector<std::vector<double>> byLevel(levels.size(), std::vector<double>(options.rounds));
  progress.begin(Message::tr("Bootstrapping"), options.rounds);
  parallelFor(options.rounds, progress, [&](size_t round) {
    const std::vector<double> weights = bootstrapWeights(labels.superfamilyOf.size(), options, round);
    const std::vector<Coverage> curve = judged.sweep(levels, weights, weights);
    for (size_t level = 0; level < levels.size(); ++level)
      byLevel[level][round] = curve[level].of(coverage.normalisation);
    progress.advance();
  });
  BootstrapResult result{.rounds = std::move(byLevel[chosen])};
  byLevel.erase(byLevel.begin() + chosen);
  for (std::vector<double>& rounds : byLevel) result.band.push_back(percentileInterval(std::move(rounds)));
  return result;
}

PairedComparison comparePaired(std::span<const double> first, std::span<const double> second) {
  std::vector<double> differences(first.size());
  std::ranges::transform(first, second, differences.begin(), std::minus());
  const Spread paired = spreadOf(differences);
  const double unpairedVariance =
      (spreadOf(first).variance + spreadOf(second).variance) / static_cast<double>(first.size());
  const auto zFor = [&](double variance) { return variance > 0 ? paired.mean / std::sqrt(variance) : 0; };
  return {.difference = paired.mean,
          .interval = percentileInterval(differences),
          .pairedZ = zFor(paired.variance),
          .publishedZ = zFor(unpairedVariance)};
}

}  // namespace logodds
