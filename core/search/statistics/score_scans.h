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
  size_t capped = 0;  ///< how many lie above the cap
};

/// There must be at least one score.
ScoreSums sumScores(std::span<const int> scores, int cap);

/// The rising places of the scores that are at most `low` or above `high`.
std::vector<uint32_t> placesOutside(std::span<const int> scores, int low, int high);

}  // namespace logodds
