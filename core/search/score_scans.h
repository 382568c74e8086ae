#pragma once

#include <cstdint>
#include <span>
#include <vector>

// The passes over a query's scores. With short sequences they would take as long as the alignments.
namespace logodds {

struct ScoreSums {
  double sum = 0;  ///< of the capped scores
  double sumOfSquares = 0;
  int lowest = 0;  ///< of the scores as they are
  int highest = 0;
};

/// There must be at least one score.
ScoreSums sumScores(std::span<const int> scores, int cap);

/// The lines slope * x + low and slope * x + high.
struct ScoreBand {
  float slope = 0;
  float low = 0;
  float high = 0;
};

/// The rising places of the scores that are 0 or lie outside the band at their x.
std::vector<uint32_t> placesOutside(std::span<const int> scores, const float* x, ScoreBand band);

}  // namespace logodds
