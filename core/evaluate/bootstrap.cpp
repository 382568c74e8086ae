#include "core/evaluate/bootstrap.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

namespace logodds {

Moments momentsOf(std::span<const double> sample) {
  const auto count = static_cast<double>(sample.size());
  Moments spread{.mean = std::accumulate(sample.begin(), sample.end(), 0.0) / count};
  for (const double value : sample) spread.variance += std::pow(value - spread.mean, 2) / (count - 1);
  return spread;
}

std::vector<double> bootstrapWeights(size_t count, const BootstrapOptions& options, size_t round) {
  Random random(options.seed, round);
  std::vector<double> weights(count);
  for (double& weight : weights) weight = random.exponential();
  const double scale = static_cast<double>(count) / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight *= scale;
  return weights;
}

double quantileOf(std::span<double> sample, double share) {
  const double place = share * static_cast<double>(sample.size() - 1);
  const auto below = sample.begin() + static_cast<ptrdiff_t>(place);
  std::ranges::nth_element(sample, below);
  const double above = below + 1 == sample.end() ? *below : *std::min_element(below + 1, sample.end());
  return std::lerp(*below, above, place - std::floor(place));
}

Interval percentileInterval(std::vector<double> sample) {
  if (sample.empty()) return {};
  return {quantileOf(sample, 0.025), quantileOf(sample, 0.975)};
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

Resampled resampleMean(std::span<const double> figures, std::span<const double> weights,
                       const BootstrapOptions& options) {
  Resampled result{.groups = weights.size() - std::ranges::count(weights, 0),
                   .rounds = std::vector<double>(options.rounds)};
  if (result.groups == 0) return result;
  const auto meanUnder = [&](const std::vector<double>& draws) {
    double sum = 0, total = 0;
    for (size_t group = 0; group < weights.size(); ++group) {
      sum += draws[group] * weights[group] * figures[group];
      total += draws[group] * weights[group];
    }
    return sum / total;
  };
  result.observed = meanUnder(std::vector<double>(weights.size(), 1));
  for (size_t round = 0; round < result.rounds.size(); ++round)
    result.rounds[round] = meanUnder(bootstrapWeights(weights.size(), options, round));
  // The rounds are for the spread, and their own mean is only chance.
  const double shift = result.observed - momentsOf(result.rounds).mean;
  for (double& round : result.rounds) round += shift;
  return result;
}

Resampled resampleCoverage(std::span<const Hit> hits, const Labels& labels, const GroupMask& leftOut,
                           const CoverageOptions& coverage, const BootstrapOptions& options,
                           Progress& progress) {
  const auto counts = [&](int superfamily) {
    return superfamily != Labels::kUnknown && !(superfamily < std::ssize(leftOut) && leftOut[superfamily]);
  };
  const JudgedHits judged(hits, labels, coverage.sameFold);
  const auto coverageUnder = [&](const std::vector<double>& weights) {
    std::vector<double> ofQueries = weights;
    for (size_t place = 0; place < weights.size(); ++place)
      if (!counts(labels.superfamilyOf[place])) ofQueries[place] = 0;
    return judged.sweep({&coverage.errorsPerQuery, 1}, ofQueries, weights).front();
  };

  const std::vector<size_t> sizes = superfamilySizes(labels);
  std::vector<double> found(sizes.size()), weights(sizes.size());
  for (const Hit& hit :
       hits.first(coverageUnder(std::vector<double>(labels.superfamilyOf.size(), 1)).hitsAboveCut))
    if (verdictOf(hit, labels, coverage.sameFold) == Verdict::Homolog)
      ++found[labels.superfamilyOf[hit.query]];
  for (int superfamily = 0; superfamily < std::ssize(sizes); ++superfamily) {
    const auto members = static_cast<double>(sizes[superfamily]);
    const double pairs = members * (members - 1);
    if (members < 2 || !counts(superfamily)) continue;
    found[superfamily] /= pairs;
    weights[superfamily] =
        Coverage{.quadratic = 1, .linear = members, .plain = pairs}.of(coverage.normalisation);
  }

  Resampled result = resampleMean(found, weights, {options.rounds, ~options.seed});
  parallelFor(options.rounds, progress, [&](size_t round) {
    const Coverage reweighted = coverageUnder(bootstrapWeights(labels.superfamilyOf.size(), options, round));
    result.rounds[round] += reweighted.of(coverage.normalisation) - result.observed;
  });
  return result;
}

PairedComparison comparePaired(std::span<const double> first, std::span<const double> second) {
  std::vector<double> differences(first.size());
  std::ranges::transform(first, second, differences.begin(), std::minus());
  const Moments paired = momentsOf(differences);
  const double unpairedVariance =
      (momentsOf(first).variance + momentsOf(second).variance) / static_cast<double>(first.size());
  const auto zFor = [&](double variance) { return variance > 0 ? paired.mean / std::sqrt(variance) : 0; };
  return {.difference = paired.mean,
          .interval = percentileInterval(differences),
          .pairedZ = zFor(paired.variance),
          .publishedZ = zFor(unpairedVariance)};
}

}  // namespace logodds
