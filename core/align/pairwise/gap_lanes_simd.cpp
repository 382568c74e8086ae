#include <algorithm>

#include "core/align/pairwise/gap_lanes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/pairwise/gap_lanes_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void scoreGapLanesHere(const GapLanes::Tables& tables, CodeSpan query, CodeSpan subject,
                       std::span<int16_t> scores, std::vector<int16_t>& room) {
  const hn::CappedTag<int16_t, 32> d;
  const hn::RebindToUnsigned<decltype(d)> positive;
  using Costs = hn::Vec<decltype(d)>;
  const size_t lanes = hn::Lanes(d);
  const auto rowOf = [&](size_t column) {
    return tables.scores[column < subject.size() ? subject[column] : kMostLetters].data();
  };
  for (size_t lane = 0; lane < scores.size(); lane += lanes) {
    const auto first = hn::BitCast(positive, hn::LoadU(d, &tables.first[lane]));
    const Costs next = hn::LoadU(d, &tables.next[lane]);
    room.assign((2 * query.size() + 1) * lanes, 0);
    Costs best = hn::Zero(d);
    // The recurrence of the search kernel, down strips of four columns.
    for (size_t column = 0; column < subject.size(); column += 4) {
      const int16_t *row0 = rowOf(column), *row1 = rowOf(column + 1), *row2 = rowOf(column + 2),
                    *row3 = rowOf(column + 3);
      Costs diagonal0 = hn::Zero(d), diagonal1 = diagonal0, diagonal2 = diagonal0, diagonal3 = diagonal0;
      Costs down0 = diagonal0, down1 = diagonal0, down2 = diagonal0, down3 = diagonal0;
      int16_t* edge = room.data();
      for (const Code letter : query) {
        Costs left = hn::LoadU(d, edge), across = hn::LoadU(d, edge + lanes);
        const auto cell = [&](int16_t score, Costs& diagonal, Costs& down) HWY_ATTR {
          const Costs matchOrDown = hn::Max(hn::SaturatedAdd(diagonal, hn::Set(d, score)), down);
          best = hn::Max(best, matchOrDown);
          diagonal = left;
          left = hn::Max(matchOrDown, across);
          const Costs opened = hn::BitCast(d, hn::SaturatedSub(hn::BitCast(positive, matchOrDown), first));
          across = hn::Max(hn::Sub(across, next), opened);
          down = hn::Max(hn::Sub(down, next), opened);
        };
        cell(row0[letter], diagonal0, down0);
        cell(row1[letter], diagonal1, down1);
        cell(row2[letter], diagonal2, down2);
        cell(row3[letter], diagonal3, down3);
        hn::StoreU(left, d, edge);
        hn::StoreU(across, d, edge + lanes);
        edge += 2 * lanes;
      }
    }
    hn::StoreU(best, d, room.data());
    std::copy_n(room.data(), std::min(lanes, scores.size() - lane), &scores[lane]);
  }
}

}  // namespace
}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(scoreGapLanesHere);

GapLanes::GapLanes(const ScoreTable& table, std::span<const GapCosts> settings) {
  for (int query = 0; query < kMostLetters; ++query)
    for (int subject = 0; subject < kMostLetters; ++subject)
      tables_.scores[subject][query] = static_cast<int16_t>(table[query][subject]);
  tables_.scores.back().fill(-kHighest);
  for (const GapCosts gaps : settings) {
    tables_.first.push_back(static_cast<int16_t>(gaps.open + gaps.extend));
    tables_.next.push_back(static_cast<int16_t>(gaps.extend));
  }
  constexpr size_t kMostLanes = 32;
  for (auto* costs : {&tables_.first, &tables_.next}) costs->resize(settings.size() + kMostLanes);
}

void GapLanes::score(CodeSpan query, CodeSpan subject, std::span<int16_t> scores) {
  HWY_DYNAMIC_DISPATCH(scoreGapLanesHere)(tables_, query, subject, scores, edge_);
}

}  // namespace logodds
#endif
