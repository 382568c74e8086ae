#pragma once

#include <span>

#include "core/search/statistics/score_fit.h"

namespace logodds {

/// Chance scores against subjects of about one length.
struct ScoreSample {
  double logLength = 0;
  double weight = 0;  ///< as how many independent scores they count
  double mean = 0;
  double variance = 0;      ///< about that mean
  double spreadFactor = 1;  ///< the variance is as certain as that of this many times the scores

  [[nodiscard]] double spreadWeight() const { return weight * spreadFactor; }
};

/// Smooth curves of the mean and the deviation through the samples, of which one at least has weight. Beyond
/// them the mean goes straight on and the deviation levels off, as they do for local alignments.
ScoreFit fitChanceCurves(std::span<const ScoreSample> samples);

/// The variance of one extreme-value score's squared deviation, over the squared variance.
inline constexpr double kVarianceOfSquares = 4.4;

}  // namespace logodds
