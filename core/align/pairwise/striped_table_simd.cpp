#include "core/align/pairwise/striped_table.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/pairwise/striped_table_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using D = hn::CappedTag<int, 16>;
using V = hn::Vec<D>;

size_t stripedLanesHere() {
  return hn::Lanes(D());
}

/// Each lane takes the value of the lane `distance` below it, or of lane 0.
HWY_INLINE V fromBelow(V values, int distance) {
  const D d;
  const V lanes = hn::Max(hn::Sub(hn::Iota(d, 0), hn::Set(d, distance)), hn::Zero(d));
  return hn::TableLookupLanes(values, hn::IndicesFromVec(d, lanes));
}

HWY_INLINE V shiftIn(V values, int lowest) {
  return hn::IfThenElse(hn::FirstN(D(), 1), hn::Set(D(), lowest), fromBelow(values, 1));
}

// Two passes a row, after Daily (2016): the first leaves out gaps along the row, a scan carries those
// from lane to lane, and the second adds them. A cell is credited with the extension costs up to its column,
// which makes the best gap along the row a running maximum.
void fillStripedRowsHere(const StripedQuery& query, CodeSpan letters, size_t firstRow, int* rows,
                         size_t stride, BestRow& best) {
  const D d;
  const size_t lanes = hn::Lanes(d);
  const size_t width = query.width();
  const int laneCost = static_cast<int>(query.segments) * query.gaps.extend;
  const V open = hn::Set(d, query.gaps.open);
  const V first = hn::Set(d, query.gaps.open + query.gaps.extend);
  const V next = hn::Set(d, query.gaps.extend);
  const V laneCredit = hn::Mul(hn::Iota(d, 0), hn::Set(d, laneCost));
  const V impossible = hn::Set(d, StripedQuery::kImpossible);
  const V floor = query.mode == AlignmentMode::Local ? hn::Zero(d) : impossible;
  size_t number = firstRow;
  for (const Code letter : letters) {
    const int* above = rows;
    const int* scores = query.scores.data() + letter * width;
    rows += stride;
    V diagonal = shiftIn(hn::LoadU(d, above + width - lanes), query.margin(number));
    V across = impossible;
    V highest = impossible;
    V credit = laneCredit;
    for (size_t at = 0; at < width; at += lanes) {
      const V up = hn::LoadU(d, above + at);
      const V down = hn::Max(hn::Sub(hn::LoadU(d, above + width + at), next), hn::Sub(up, first));
      const V cell = hn::Max(hn::Max(hn::Add(diagonal, hn::LoadU(d, scores + at)), floor), down);
      hn::StoreU(cell, d, rows + at);
      hn::StoreU(down, d, rows + width + at);
      across = hn::Max(across, hn::Add(cell, credit));
      credit = hn::Add(credit, next);
      highest = hn::Max(highest, cell);
      diagonal = up;
    }
    ++number;
    across = shiftIn(across, query.margin(number) - query.gaps.extend);
#pragma GCC unroll 4
    for (int distance = 1; distance < static_cast<int>(lanes); distance *= 2)
      across = hn::Max(across, fromBelow(across, distance));
    credit = laneCredit;
    for (size_t at = 0; at < width; at += lanes) {
      const V cell = hn::LoadU(d, rows + at);
      hn::StoreU(hn::Max(cell, hn::Sub(across, hn::Add(credit, open))), d, rows + at);
      across = hn::Max(across, hn::Add(cell, credit));
      credit = hn::Add(credit, next);
    }
    if (!hn::AllFalse(d, hn::Gt(highest, hn::Set(d, best.score))))
      best = {hn::GetLane(hn::MaxOfLanes(d, highest)), number};
  }
}

}  // namespace
}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(stripedLanesHere);
HWY_EXPORT(fillStripedRowsHere);

size_t stripedLanes() {
  return HWY_DYNAMIC_DISPATCH(stripedLanesHere)();
}

void fillStripedRows(const StripedQuery& query, CodeSpan letters, size_t firstRow, int* rows, size_t stride,
                     BestRow& best) {
  HWY_DYNAMIC_DISPATCH(fillStripedRowsHere)(query, letters, firstRow, rows, stride, best);
}

}  // namespace logodds
#endif
