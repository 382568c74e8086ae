#include <algorithm>

#include "core/search/score_scans.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/score_scans_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Whole numbers throughout, so the compiler vectorises this for each instruction set.
ScoreSums sumScoresHere(std::span<const int> scores, int cap) {
  uint64_t sum = 0, sumOfSquares = 0;
  int lowest = scores.front(), highest = scores.front();
  for (const int score : scores) {
    const uint64_t capped = static_cast<uint32_t>(std::min(score, cap));
    sum += capped;
    sumOfSquares += capped * capped;
    lowest = std::min(lowest, score);
    highest = std::max(highest, score);
  }
  return {static_cast<double>(sum), static_cast<double>(sumOfSquares), lowest, highest};
}

template <class D>
HWY_INLINE bool anyOutside(D d, const int* scores, const float* x, ScoreBand band) {
  const auto score = hn::ConvertTo(d, hn::LoadU(hn::RebindToSigned<D>(), scores));
  const auto residual = hn::NegMulAdd(hn::Set(d, band.slope), hn::LoadU(d, x), score);
  const auto outside =
      hn::Or(hn::Lt(residual, hn::Set(d, band.low)), hn::Gt(residual, hn::Set(d, band.high)));
  return !hn::AllFalse(d, hn::Or(outside, hn::Eq(score, hn::Zero(d))));
}

std::vector<uint32_t> placesOutsideHere(std::span<const int> scores, const float* x, ScoreBand band) {
  const hn::ScalableTag<float> d;
  std::vector<uint32_t> places;
  for (size_t first = 0; first < scores.size(); first += hn::Lanes(d)) {
    const size_t end = first + hn::Lanes(d);
    if (end <= scores.size() && !anyOutside(d, &scores[first], x + first, band)) continue;
    for (size_t place = first; place < std::min(end, scores.size()); ++place)
      if (anyOutside(hn::CappedTag<float, 1>(), &scores[place], x + place, band)) places.push_back(place);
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

std::vector<uint32_t> placesOutside(std::span<const int> scores, const float* x, ScoreBand band) {
  return HWY_DYNAMIC_DISPATCH(placesOutsideHere)(scores, x, band);
}

}  // namespace logodds
#endif
