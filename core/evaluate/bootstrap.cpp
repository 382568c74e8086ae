#include "core/evaluate/bootstrap.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/random.h"

namespace logodds {
namespace {

/// One round's weights for `count` items: a flat Dirichlet draw, scaled to a mean of 1.
std::vector<double> bootstrapWeights(size_t count, const BootstrapOptions& options, size_t round) {
  Random random(options.seed, round);
  std::vector<double> weights(count);
  for (double& weight : weights) weight = random.exponential();
  const double scale = static_cast<double>(count) / std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight *= scale;
  return weights;
}

}  // namespace

Moments momentsOf(std::span<const double> sample) {
  const auto count = static_cast<double>(sample.size());
  Moments spread{.mean = std::accumulate(sample.begin(), sample.end(), 0.0) / count};
  for (const double value : sample) spread.variance += std::pow(value - spread.mean, 2) / (count - 1);
  return spread;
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

BootstrapResult bootstrapCoverage(const RankedHits& hits, const Labels& labels,
                                  const CoverageOptions& coverage, const BootstrapOptions& options,
                                  Progress& progress) {
  if (options.rounds < 2) throw UsageError(Message::tr("A bootstrap needs at least 2 rounds"));
  std::vector<double> levels = curveLevels();
  const ptrdiff_t chosen = std::ranges::lower_bound(levels, coverage.errorsPerQuery) - levels.begin();
  levels.insert(levels.begin() + chosen, coverage.errorsPerQuery);

  std::vector<std::vector<double>> byLevel(levels.size(), std::vector<double>(options.rounds));
  progress.begin(Message::tr("Bootstrapping"), options.rounds);
  const auto weightingOf = [&](size_t round) {
    const std::vector<double> weights = bootstrapWeights(labels.superfamilyOf.size(), options, round);
    return Weighting{weights, weights};
  };
  const auto take = [&](size_t round, const std::vector<Coverage>& curve) {
    for (size_t level = 0; level < levels.size(); ++level)
      byLevel[level][round] = curve[level].of(coverage.normalisation);
    progress.advance();
  };
  JudgedHits{hits, labels, coverage.sameFold}.sweepEach(levels, options.rounds, weightingOf, take, progress);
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

Resampled resampleCoverage(const RankedHits& hits, const Labels& labels, const GroupMask& leftOut,
                           const CoverageOptions& coverage, const BootstrapOptions& options,
                           Progress& progress) {
  const auto counts = [&](int superfamily) {
    return superfamily != Labels::kUnknown && !(superfamily < std::ssize(leftOut) && leftOut[superfamily]);
  };
  const auto withoutLeftOut = [&](const std::vector<double>& weights) {
    Weighting weighting{weights, weights};
    for (size_t place = 0; place < weights.size(); ++place)
      if (!counts(labels.superfamilyOf[place])) weighting.ofQueries[place] = 0;
    return weighting;
  };
  const JudgedHits judged{hits, labels, coverage.sameFold};
  const std::array level{coverage.errorsPerQuery};
  const size_t sequences = labels.superfamilyOf.size();

  const std::vector<size_t> sizes = superfamilySizes(labels);
  std::vector<double> found(sizes.size()), weights(sizes.size());
  const auto count = [&](const Hit& hit) {
    if (verdictOf(hit, labels, coverage.sameFold) == Verdict::Homolog)
      ++found[labels.superfamilyOf[hit.query]];
  };
  hits.forEach(count, judged.sweep(level, withoutLeftOut(std::vector<double>(sequences, 1)))[0].hitsAboveCut);
  for (int superfamily = 0; superfamily < std::ssize(sizes); ++superfamily) {
    const size_t members = sizes[superfamily];
    if (members < 2 || !counts(superfamily)) continue;
    found[superfamily] /= static_cast<double>(members * (members - 1));
    weights[superfamily] = weightOfSuperfamily(members, coverage.normalisation);
  }

  Resampled result = resampleMean(found, weights, {options.rounds, ~options.seed});
  judged.sweepEach(
      level, options.rounds,
      [&](size_t round) { return withoutLeftOut(bootstrapWeights(sequences, options, round)); },
      [&](size_t round, const std::vector<Coverage>& curve) {
        result.rounds[round] += curve[0].of(coverage.normalisation) - result.observed;
      },
      progress);
  return result;
}

std::vector<double> roundByRound(std::span<const double> first, std::span<const double> second) {
  std::vector<double> differences(first.size());
  std::ranges::transform(first, second, differences.begin(), std::minus());
  return differences;
}

PairedComparison comparePaired(std::span<const double> first, std::span<const double> second) {
  const std::vector<double> differences = roundByRound(first, second);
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
