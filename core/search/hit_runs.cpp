#include "core/search/hit_runs.h"

#include <algorithm>
#include <memory>

namespace logodds {
namespace {

constexpr size_t kHitsReadAtOnce = 1 << 14;

/// The place that a merge has reached in one run.
struct RunReader {
  const SpillFile& file;
  SpillFile::Array<Hit> unread;
  std::vector<Hit> buffer;
  size_t place = 0;

  /// False at the end.
  bool next(Hit& hit) {
    if (place == buffer.size()) {
      const size_t count = std::min(kHitsReadAtOnce, unread.size);
      if (count == 0) return false;
      buffer = file.read(unread.part(0, count));
      unread = unread.part(count, unread.size - count);
      place = 0;
    }
    hit = buffer[place++];
    return true;
  }
};

}  // namespace

void HitRuns::add(std::span<Hit> hits) {
  sortHits(hits);
  runs_.push_back(file_.add<Hit>(hits));
}

void HitRuns::merge(const RankedHits::Visitor& visit) const {
  using Head = std::pair<Hit, RunReader*>;
  const auto comesLater = [](const Head& one, const Head& other) {
    return ranksBefore(other.first, one.first);
  };
  std::vector<RunReader> readers;
  readers.reserve(runs_.size());
  std::vector<Head> heads;
  for (const SpillFile::Array<Hit>& run : runs_)
    if (Hit first; readers.emplace_back(RunReader{file_, run}).next(first))
      heads.emplace_back(first, &readers.back());
  std::ranges::make_heap(heads, comesLater);

  std::vector<Hit> part;
  while (!heads.empty()) {
    std::ranges::pop_heap(heads, comesLater);
    auto& [hit, reader] = heads.back();
    if (hit.strength >= floors_[hit.query]) part.push_back(hit);
    if (reader->next(hit))
      std::ranges::push_heap(heads, comesLater);
    else
      heads.pop_back();
    if (part.size() < 4 * kHitsReadAtOnce && !heads.empty()) continue;
    if (!visit(part)) return;
    part.clear();
  }
}

RankedHits rankWithinMemory(const Library& library, const Scoring& scoring, AllAgainstAllOptions options,
                            Progress& progress) {
  // The pool overshoots its room by a quarter, and a vector that grows holds its old and its new room at
  // once.
  constexpr size_t kBytesOfHit = 4 * sizeof(Hit);
  const size_t sequences = library.sequences.size();
  const auto runs = std::make_shared<HitRuns>(
      sequences, std::min(options.memoryBytes / 4 / kBytesOfHit, sequences * sequences));
  options.memoryBytes -= runs->room() * kBytesOfHit;
  options.runs = runs.get();
  std::vector<Hit> rest = searchAllAgainstAll(library, scoring, options, progress);
  if (runs->empty()) return rest;
  runs->add(rest);
  return RankedHits([runs](const RankedHits::Visitor& visit) { runs->merge(visit); });
}

}  // namespace logodds
