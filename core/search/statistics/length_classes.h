#pragma once

#include <functional>

#include "core/align/pairwise/subjects.h"
#include "core/search/statistics/score_fit.h"
#include "core/search/statistics/score_scans.h"

namespace logodds {

/// The subjects for which 10 ln(length) rounds to one number. They follow each other by rank.
struct LengthClass {
  size_t first = 0;
  size_t end = 0;
  size_t longest = 0;
  size_t shortest = 0;
  double meanLog = 0;  ///< of the lengths

  [[nodiscard]] size_t size() const { return end - first; }
};

size_t classNumberOf(size_t length);
/// Longest first, without the empty subjects.
std::vector<LengthClass> lengthClassesOf(const RankedLengths& lengths);

/// For each class, of its scores under its cap.
std::vector<ScoreSums> sumByClass(std::span<const LengthClass> classes, const ScoreRuns& scores,
                                  std::span<const int> caps);

/// Calls take(run, place) for each score of 0 or outside this range of z as a hit, and for some near its
/// ends.
void forEachOutside(const ScoreFit& fit, std::span<const LengthClass> classes, const ScoreRuns& scores,
                    std::pair<double, double> rangeOfZ,
                    const std::function<void(const ScoreRun&, size_t)>& take);

}  // namespace logodds
