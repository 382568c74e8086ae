#pragma once

#include <optional>
#include <span>

namespace logodds {

struct WeightedScore {
  double score = 0;
  double weight = 0;  ///< in proportion to its chance
};

/// Karlin and Altschul's lambda: the positive root of mean(exp(lambda * score)) = 1. There is none unless
/// the mean score is negative and some score is positive.
std::optional<double> ungappedLambda(std::span<const WeightedScore> scores);

}  // namespace logodds
