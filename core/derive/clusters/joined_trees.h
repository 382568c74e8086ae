#pragma once

#include "core/derive/clusters/cluster_tree.h"

namespace logodds {

/// The tree of the rows of two trees, which have none in common. Uses all threads.
ClusterTree joinedTrees(const Block& block, Method method, const ClusterTree& first,
                        const ClusterTree& second, Progress& progress);

}  // namespace logodds
