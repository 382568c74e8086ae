#pragma once

#include "core/io/spill_file.h"
#include "core/search/all_against_all.h"
#include "core/search/ranked_hits.h"

namespace logodds {

/// The hits for which a HitPool has no room, as sorted runs in a temporary file. Merged, they are the very
/// ranking that it would have given, so that, unlike SpilledHomologs, they can be stored and bootstrapped.
class HitRuns {
 public:
  HitRuns(size_t queries, size_t room) : room_(room), floors_(queries) {}

  /// How many hits the pool may hold beside its errors.
  [[nodiscard]] size_t room() const { return room_; }
  [[nodiscard]] bool empty() const { return runs_.empty(); }

  /// Sorts them.
  void add(std::span<Hit> hits);
  /// The query's weaker hits no longer count.
  void setFloor(size_t query, float strength) { floors_[query] = strength; }
  void merge(const RankedHits::Visitor& visit) const;

 private:
  size_t room_;
  SpillFile file_{0};
  std::vector<SpillFile::Array<Hit>> runs_;
  std::vector<float> floors_;
};

/// The hits of searchAllAgainstAll(), within the budget however large a superfamily is.
RankedHits rankWithinMemory(const Library& library, const Scoring& scoring, AllAgainstAllOptions options,
                            Progress& progress);

}  // namespace logodds
