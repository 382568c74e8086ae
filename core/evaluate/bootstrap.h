#pragma once

#include "core/base/progress.h"
#include "core/evaluate/coverage.h"

// The concerted Bayesian bootstrap of Price et al. (2005). A round's weights depend on the seed and the
// library alone, so settings that are bootstrapped apart still share them.
namespace logodds {

struct BootstrapOptions {
  int rounds = 500;
  uint64_t seed = 2016;

  bool operator==(const BootstrapOptions&) const = default;
};

/// The middle 95% of a sample.
struct Interval {
  double low = 0;
  double high = 0;
};

Interval percentileInterval(std::vector<double> sample);
/// Reorders the sample.
double quantileOf(std::span<double> sample, double share);

struct Moments {
  double mean = 0;
  double variance = 0;
};

Moments momentsOf(std::span<const double> sample);

struct BootstrapResult {
  std::vector<double> rounds;  ///< coverage at the options' errors per query
  std::vector<Interval> band;  ///< at each of curveLevels()
};

BootstrapResult bootstrapCoverage(const RankedHits& hits, const Labels& labels,
                                  const CoverageOptions& coverage, const BootstrapOptions& options,
                                  Progress& progress);

/// By superfamily, or by set of an alignment benchmark. Those past its end are false.
using GroupMask = std::vector<bool>;

/// One setting's figure, as it is and as other data of the same kind might give it.
struct Resampled {
  size_t groups = 0;  ///< that it is a mean over
  double observed = 0;
  std::vector<double> rounds;
};

/// The weighted mean of one figure for each group, under random weights of the groups. Those of weight 0 do
/// not count.
Resampled resampleMean(std::span<const double> figures, std::span<const double> weights,
                       const BootstrapOptions& options);

/// Coverage over the queries of all other superfamilies. Besides the sequences, each round also weights the
/// superfamilies: within one of two members, the sequences' weights cancel and would show no spread.
Resampled resampleCoverage(const RankedHits& hits, const Labels& labels, const GroupMask& leftOut,
                           const CoverageOptions& coverage, const BootstrapOptions& options,
                           Progress& progress);

/// The first less the second.
std::vector<double> roundByRound(std::span<const double> first, std::span<const double> second);

struct PairedComparison {
  double difference = 0;  ///< the mean of first less second
  Interval interval;
  double pairedZ = 0;
  /// The papers' Z, which grows with the number of rounds and so calls nearly anything significant.
  double publishedZ = 0;

  [[nodiscard]] bool isSignificant() const { return interval.low > 0 || interval.high < 0; }
};

/// From the same rounds of two settings.
PairedComparison comparePaired(std::span<const double> first, std::span<const double> second);

}  // namespace logodds
