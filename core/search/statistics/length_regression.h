#pragma once

#include <optional>
#include <vector>

// The regression of score on log length that SSEARCH fits, quirks included, so that E-values agree with it.
namespace logodds {

/// Sums over the subjects for which 10 ln(length) rounds to the bin's index.
struct LengthBin {
  double count = 0;
  double sum = 0;
  double sumOfSquares = 0;
};

using LengthBins = std::vector<LengthBin>;

struct LengthLine {
  double rho = 0;
  double mu = 0;
  double variance = 0;
};

/// Weighted least squares through the bin means. Empty if too few bins are in use, or nothing varies.
std::optional<LengthLine> fitLengthLine(const LengthBins& bins, double leastBinVariance = 0.1);

/// Empties the bins whose variance lies far from the trend of the others.
void trimOutlyingBins(LengthBins& bins, double longestScaledLog);

}  // namespace logodds
