#pragma once

#include <list>

#include "core/model/hit.h"
#include "core/search/statistics/score_statistics.h"

namespace logodds {

/// Corrects z-scores for subjects that score high against everything, by standardising each subject's
/// chance z-scores over all queries. add() is thread-safe.
class TwoWayCorrection {
 public:
  TwoWayCorrection(const Subjects& subjects, const ScoreStatistics& statistics);

  void add(size_t queryRank, const ScoreFit& fit, std::span<const int> scores);
  /// Call it once every query has been added.
  void finish();
  /// After that. `hits` hold z-scores.
  void apply(std::span<Hit> hits) const;

 private:
  /// In fixed point, so that the order of adding cannot matter.
  struct Sums {
    int64_t count = 0;
    int64_t z = 0;
    int64_t zSquared = 0;
  };

  const Subjects& subjects_;
  const ScoreStatistics& statistics_;
  std::mutex mutex_;
  std::list<std::vector<Sums>> partialSums_;  ///< by rank; a thread takes one out while it adds to it
  std::vector<double> means_;                 ///< by index
  std::vector<double> deviations_;
};

}  // namespace logodds
