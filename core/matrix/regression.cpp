#include "core/matrix/regression.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace logodds {

double meanOf(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double meanProduct(std::span<const double> first, std::span<const double> second) {
  return std::inner_product(first.begin(), first.end(), second.begin(), 0.0) /
         static_cast<double>(first.size());
}

std::vector<double> standardised(std::vector<double> values) {
  const double mean = meanOf(values);
  for (double& value : values) value -= mean;
  const double deviation = std::sqrt(meanProduct(values, values));
  const bool isConstant = deviation <= 1e-9 * (1 + std::abs(mean));
  for (double& value : values) value = isConstant ? 0 : value / deviation;
  return values;
}

std::optional<double> correlationOf(const std::vector<double>& first, const std::vector<double>& second) {
  const std::vector<double> one = standardised(first), other = standardised(second);
  if (meanProduct(one, one) == 0 || meanProduct(other, other) == 0) return std::nullopt;
  return std::clamp(meanProduct(one, other), -1.0, 1.0);
}

std::vector<double> fittedBy(const std::vector<double>& values, std::vector<std::vector<double>> predictors) {
  const auto addTimes = [](std::vector<double>& sum, double factor, const std::vector<double>& part) {
    for (size_t index = 0; index < sum.size(); ++index) sum[index] += factor * part[index];
  };
  std::vector<double> fitted(values.size(), meanOf(values));
  // Each predictor is cleared of those before it, so that its part of the fit can simply be added.
  for (auto predictor = predictors.begin(); predictor != predictors.end(); ++predictor) {
    *predictor = standardised(*predictor);
    for (auto earlier = predictors.begin(); earlier != predictor; ++earlier)
      addTimes(*predictor, -meanProduct(*predictor, *earlier), *earlier);
    *predictor = standardised(*predictor);
    addTimes(fitted, meanProduct(values, *predictor), *predictor);
  }
  return fitted;
}

}  // namespace logodds
