#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/model/hit.h"

namespace logodds {

/// Homologs tend to find the same other sequences, and chance pairs do not. This raises each hit by the
/// cosine between its query's hits and its subject's. `hitsByQuery` hold z-scores, for every sequence of a
/// library, without self-hits.
void raiseBySharedNeighbours(std::span<std::vector<Hit>> hitsByQuery, Progress& progress);

}  // namespace logodds
