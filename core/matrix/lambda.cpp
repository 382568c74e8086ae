#include "core/matrix/lambda.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>

namespace logodds {

std::optional<double> ungappedLambda(std::span<const WeightedScore> scores) {
  double total = 0, mean = 0;
  WeightedScore highest;
  for (const WeightedScore& one : scores) {
    total += one.weight;
    mean += one.weight * one.score;
    if (one.weight > 0 && one.score > highest.score) highest = one;
  }
  if (mean >= 0 || highest.score <= 0) return std::nullopt;
  // Dividing by lambda removes the root at 0.
  const auto excess = [&](double lambda) {
    if (lambda == 0) return mean;
    double sum = 0;
    for (const auto& [score, weight] : scores) sum += weight > 0 ? weight * std::expm1(lambda * score) : 0;
    return sum / lambda;
  };
  const double beyondRoot = std::log(2 * total / highest.weight) / highest.score;
  std::uintmax_t iterations = 100;
  return boost::math::tools::toms748_solve(excess, 0.0, beyondRoot,
                                           boost::math::tools::eps_tolerance<double>(), iterations)
      .second;
}

}  // namespace logodds
