#pragma once

#include "core/derive/clusters/cluster_tree.h"

namespace logodds {

/// Prim's algorithm in vector code. Two rows link up to the threshold (100 * identical + slack) / outOf.
ClusterTree growSpanningTree(const Block& block, std::span<const uint32_t> rows, int slack,
                             Progress& progress);

}  // namespace logodds
