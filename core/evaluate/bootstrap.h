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

/// One round's weights for `count` items: a flat Dirichlet draw, scaled to a mean of 1.
std::vector<double> bootstrapWeights(size_t count, const BootstrapOptions& options, size_t round);

/// The middle 95% of a sample.
struct Interval {
  double low = 0;
  double high = 0;
};

Interval percentileInterval(std::vector<double> sample);

struct BootstrapResult {
  std::vector<double> rounds;  ///< coverage at the options' errors per query
  std::vector<Interval> band;  ///< at each of curveLevels()
};

BootstrapResult bootstrapCoverage(std::span<const Hit> hits, const Labels& labels,
                                  const CoverageOptions& coverage, const BootstrapOptions& options,
                                  Progress& progress);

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
