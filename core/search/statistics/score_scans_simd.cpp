#include <algorithm>

#include "core/search/statistics/score_scans.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/statistics/score_scans_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Whole numbers throughout, so the compiler vectorises this for each instruction set.
ScoreSums sumScoresHere(std::span<const int> scores, int cap) {
  uint64_t sum = 0, sumOfSquares = 0;
  uint32_t above = 0;
  int lowest = scores.front(), highest = scores.front();
  for (const int score : scores) {
    const uint64_t capped = static_cast<uint32_t>(std::min(score, cap));
    above += score > cap;
    sum += capped;
    sumOfSquares += capped * capped;
    lowest = std::min(lowest, score);
    highest = std::max(highest, score);
  }
  return {static_cast<double>(sum), static_cast<double>(sumOfSquares), lowest, highest, above};
}

std::vector<uint32_t> placesOutsideHere(std::span<const int> scores, int low, int high) {
  const hn::ScalableTag<int> d;
  std::vector<uint32_t> places;
  for (size_t first = 0; first < scores.size(); first += hn::Lanes(d)) {
    const size_t end = first + hn::Lanes(d);
    if (end <= scores.size()) {
      const auto some = hn::LoadU(d, &scores[first]);
      if (hn::AllTrue(d, hn::AndNot(hn::Gt(some, hn::Set(d, high)), hn::Gt(some, hn::Set(d, low))))) continue;
    }
    for (size_t place = first; place < std::min(end, scores.size()); ++place)
      if (scores[place] <= low || scores[place] > high) places.push_back(place);
  }
  return places;
}

}  // namespace
}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(sumScoresHere);
HWY_EXPORT(placesOutsideHere);

ScoreSums sumScores(std::span<const int> scores, int cap) {
  return HWY_DYNAMIC_DISPATCH(sumScoresHere)(scores, cap);
}

std::vector<uint32_t> placesOutside(std::span<const int> scores, int low, int high) {
  return HWY_DYNAMIC_DISPATCH(placesOutsideHere)(scores, low, high);
}

}  // namespace logodds
#endif
