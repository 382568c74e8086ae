#pragma once

#include <optional>
#include <span>
#include <vector>

namespace logodds {

double meanOf(std::span<const double> values);
/// With a mean of 0 and a mean square of 1. Values that are all the same become 0.
std::vector<double> standardised(std::vector<double> values);
double meanProduct(std::span<const double> first, std::span<const double> second);
/// Pearson's; none if either is constant.
std::optional<double> correlationOf(const std::vector<double>& first, const std::vector<double>& second);

/// The least-squares fit to `values` of a constant and the predictors, which may depend on each other.
std::vector<double> fittedBy(const std::vector<double>& values, std::vector<std::vector<double>> predictors);

}  // namespace logodds
