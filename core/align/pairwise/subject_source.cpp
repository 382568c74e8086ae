#include "core/align/pairwise/subject_source.h"

#include <algorithm>
#include <iterator>

namespace logodds {

void RankedLengths::add(size_t length, size_t count) {
  if (runs_.empty() || runs_.back().length != length)
    runs_.push_back({static_cast<uint32_t>(length), static_cast<uint32_t>(size())});
  runs_.back().count += count;
  residues_ += length * count;
}

const RankedLengths::Run& RankedLengths::runOf(size_t rank) const {
  return *std::prev(std::ranges::upper_bound(runs_, rank, {}, &Run::firstRank));
}

ScoreRuns RankedLengths::scoreRuns(std::span<const int> scores, size_t firstSlot) const {
  return [this, scores, firstSlot](const auto& visit) {
    for (const Run& run : runs_)
      visit({run.length, firstSlot + run.firstRank, scores.subspan(run.firstRank, run.count)});
  };
}

void SubjectSource::forEachSampled(size_t count, size_t end,
                                   const std::function<void(size_t, CodeSpan)>& visit) const {
  std::vector<size_t> ranks(count);
  for (size_t place = 0; place < count; ++place) ranks[place] = place * end / count;
  const std::vector<size_t> slots = slotsOf(ranks);
  Codes room;
  for (size_t place = 0; place < count; ++place) visit(place, fetch(slots[place], room));
}

}  // namespace logodds
