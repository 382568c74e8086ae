#include "core/search/statistics/length_regression.h"

#include <algorithm>
#include <cmath>

namespace logodds {
namespace {

/// Calls visit(bin, x) for each bin of at least two subjects. SSEARCH puts x half a bin too high.
void forEachUsedBin(auto& bins, auto&& visit) {
  for (size_t index = 0; index < bins.size(); ++index)
    if (bins[index].count >= 2) visit(bins[index], static_cast<double>(index) + 0.5);
}

double squaredResiduals(const LengthBin& bin, double x, const LengthLine& line) {
  const double mean = line.rho * x + line.mu;
  return bin.sumOfSquares - 2 * bin.sum * mean + bin.count * mean * mean;
}

}  // namespace

std::optional<LengthLine> fitLengthLine(const LengthBins& bins, double leastBinVariance) {
  constexpr int kFewestBins = 5;
  int used = 0;
  double weights = 0, sumX = 0, sumY = 0, sumXX = 0, sumXY = 0, subjects = 0;
  forEachUsedBin(bins, [&](const LengthBin& bin, double x) {
    const double mean = bin.sum / bin.count;
    const double variance = (bin.sumOfSquares / bin.count - mean * mean) / (bin.count - 1);
    const double weight = bin.count / std::max(leastBinVariance, variance);
    ++used;
    subjects += bin.count;
    weights += weight;
    sumX += weight * x;
    sumY += weight * mean;
    sumXX += weight * x * x;
    sumXY += weight * x * mean;
  });
  if (used < kFewestBins) return std::nullopt;
  LengthLine line;
  line.rho = (sumXY - sumX * sumY / weights) / (sumXX - sumX * sumX / weights);
  line.mu = (sumY - line.rho * sumX) / weights;
  forEachUsedBin(bins, [&](const LengthBin& bin, double x) {
    line.variance += squaredResiduals(bin, x, line) / subjects;
  });
  constexpr double kRoundingError = 1e-3;
  return line.variance > kRoundingError ? std::optional(line) : std::nullopt;
}

void trimOutlyingBins(LengthBins& bins, double longestScaledLog) {
  const std::optional<LengthLine> line = fitLengthLine(bins, 1.0);
  if (!line) return;
  double used = 0, subjects = 0, sumX = 0, sumXX = 0, sumXResiduals = 0;
  forEachUsedBin(bins, [&](const LengthBin& bin, double x) {
    ++used;
    subjects += bin.count;
    sumX += bin.count * x;
    sumXX += bin.count * x * x;
    sumXResiduals += x * squaredResiduals(bin, x, *line);
  });
  const double meanX = sumX / subjects;
  const double slope =
      (sumXResiduals / subjects - meanX * line->variance) / (sumXX / subjects - meanX * meanX);
  const double intercept = line->variance - slope * meanX;
  double floorX = longestScaledLog;
  if (slope > 0)
    floorX = (1 - intercept) / slope;
  else if (slope * longestScaledLog + intercept <= 0)
    floorX = (-1 - intercept) / slope;
  floorX = std::max(floorX, 10 * std::log(20.0));

  const auto deviation = [&](const LengthBin& bin, double x) {
    const double trend = std::max(slope * x, slope * floorX) + intercept;
    return std::pow(squaredResiduals(bin, x, *line) - bin.count * trend, 2) / (bin.count - 1);
  };
  double meanDeviation = 0;
  forEachUsedBin(bins, [&](const LengthBin& bin, double x) { meanDeviation += deviation(bin, x) / used; });
  forEachUsedBin(bins, [&](LengthBin& bin, double x) {
    if (deviation(bin, x) > 9 * meanDeviation) bin = {};
  });
}

}  // namespace logodds
