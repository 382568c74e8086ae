#pragma once

#include <functional>

#include "core/align/pairwise/subjects.h"
#include "core/search/statistics/score_fit.h"

namespace logodds {

/// The subjects for which 10 ln(length) rounds to one number. They follow each other by rank.
struct LengthClass {
  size_t first = 0;
  size_t end = 0;
  size_t longest = 0;
  size_t shortest = 0;
  double meanLog = 0;  ///< of the lengths

  [[nodiscard]] size_t size() const { return end - first; }
  [[nodiscard]] std::span<const int> of(std::span<const int> scores) const {
    return scores.subspan(first, size());
  }
};

size_t classNumberOf(size_t length);
/// Longest first, without the empty subjects.
std::vector<LengthClass> lengthClassesOf(const Subjects& subjects);

/// Calls take(rank) for each score of 0 or outside this range of z as a hit, and for some near its ends.
void forEachOutside(const ScoreFit& fit, std::span<const LengthClass> classes, std::span<const int> scores,
                    std::pair<double, double> rangeOfZ, const std::function<void(size_t)>& take);

}  // namespace logodds
