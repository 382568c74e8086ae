#pragma once

#include "core/search/hit_pool.h"
#include "core/search/iterated_search.h"

// A ranking of profile hits that one drifting query cannot spoil.
namespace logodds {

/// Iterates every sequence of a labelled library against it. The hits are those that a HitPool keeps, best
/// first; labels decide only how many. `literature` may be null.
std::vector<Hit> iterateAllAgainstAll(const Library& library, const ProfilePrior& prior,
                                      const IterationOptions& options, const Literature* literature,
                                      Progress& progress);

}  // namespace logodds
