#pragma once

#include "core/search/profile/iterated_search.h"

// What a person wants to know of a list of hits at a glance.
namespace logodds {

/// A subject that either of two searches found.
struct HitPair {
  size_t subject = 0;
  std::array<double, 2> evalues{};
  std::array<int, 2> ranks{};  ///< from 1; 0 where it was not found
};

/// The first search's hits in order, then those that only the second has.
std::vector<HitPair> pairHits(const std::array<QueryResult, 2>& results);

/// What a round did with its hits.
struct FateCounts {
  int enteredNow = 0;
  int enteredBefore = 0;
  int keptOut = 0;  ///< by the filter or by a person
};

/// Rounds count from 1.
FateCounts countFates(const IteratedResult& result, int round);

/// The place of the best hit that is no copy of the query, if there is one. -1 without hits.
int firstRelative(const auto& hits, const Sequence& query, const Sequences& library) {
  for (int place = 0; place < std::ssize(hits); ++place)
    if (library[hits[place].subject].residues != query.residues) return place;
  return hits.empty() ? -1 : 0;
}

}  // namespace logodds
