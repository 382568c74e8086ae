#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/model/hit.h"

namespace logodds {

/// Homologs tend to find the same other sequences, and chance pairs do not. This raises each hit by the
/// cosine between its query's hits and its subject's. `hitsByQuery` hold z-scores, for every sequence of a
/// library, without self-hits.
void raiseBySharedNeighbours(std::span<std::vector<Hit>> hitsByQuery, Progress& progress);
/// The same for hits that are not all in memory. Both functions are called from several threads at once.
void raiseBySharedNeighbours(size_t size, const std::function<std::vector<Hit>(size_t query)>& hitsOf,
                             const std::function<void(size_t query, std::vector<Hit>&& raised)>& take,
                             Progress& progress);

}  // namespace logodds
