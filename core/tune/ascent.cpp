#include "core/tune/ascent.h"

#include <algorithm>
#include <cmath>

namespace logodds {

Ascent::Ascent(const Parameters& start)
    : current(start), meanSlope(start.alphabet()), meanSquare(start.alphabet()) {}

void Ascent::take(const Parameters& slope, int step, Moving moving, const Parameters& start,
                  const ResidueVector& background) {
  constexpr double kMemoryOfSlope = 0.9, kMemoryOfSquare = 0.99;
  // A score moves by a share of the scores' spread, and a gap cost by a share of itself.
  constexpr double kScoreStep = 0.016, kDrawBack = 0.002;
  const double gapStep = moving == Moving::Gaps ? 0.025 : 0.008;
  constexpr double kCheapestGap = 0.02;
  const double spread = start.spread(background);
  for (size_t at = 0; at < slope.values.size(); ++at) {
    const double here = slope.values[at];
    const double mean = meanSlope.values[at] = std::lerp(here, meanSlope.values[at], kMemoryOfSlope);
    const double square = meanSquare.values[at] =
        std::lerp(here * here, meanSquare.values[at], kMemoryOfSquare);
    const double direction = mean / (1 - std::pow(kMemoryOfSlope, step + 1)) /
                             (std::sqrt(square / (1 - std::pow(kMemoryOfSquare, step + 1))) + 1e-9);
    double& value = current.values[at];
    if (at >= slope.pairCount())
      value = std::max(value * std::exp(gapStep * direction), kCheapestGap * spread);
    else if (moving == Moving::All)
      value += kScoreStep * spread * direction + kDrawBack * (start.values[at] - value);
  }
  if (moving == Moving::All) current.multiply(spread / current.spread(background));
  constexpr int kStepsOfCheck = 4;
  constexpr double kRise = 0.015, kFall = 0.005;
  if (step % kStepsOfCheck == 0)
    caution = staysLocal(current.matrix(background)) ? std::max(0.0, caution - kFall) : caution + kRise;
}

}  // namespace logodds
