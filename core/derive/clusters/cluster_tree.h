#pragma once

#include "core/derive/block.h"

namespace logodds {

/// How alike two rows of a block are.
struct Identity {
  int identical = 0;  ///< columns in which both have the same letter
  int outOf = 0;      ///< the letters of the shorter row
};

Identity identityOf(const Block& block, size_t first, size_t second);
/// The highest threshold at which two rows this alike are linked.
int highestLinkingThreshold(Identity identity, Method method);
/// The identical columns that link two rows at `threshold`, if the shorter has `outOf` letters.
int fewestIdentical(int threshold, int outOf, Method method);

/// A block's single-linkage clusters at every threshold, in five bytes a row: an order of the rows in
/// which every cluster is a run.
struct ClusterTree {
  std::vector<uint32_t> order;  ///< rows of the block
  /// By place in `order`: the highest threshold at which the row is in one cluster with the row before it.
  std::vector<uint8_t> links;
};

/// Compares all pairs of rows once, and keeps none of the results but the tree.
ClusterTree clusterTreeOf(const Block& block, Method method, Progress& progress);
/// Whether that takes so long for this family that it should have all threads to itself.
bool needsAllThreads(const Alignment& family);

struct Clusters {
  std::vector<std::vector<uint32_t>> members;  ///< rows of the block, ascending; the largest cluster first
  std::vector<uint32_t> clusterOf;             ///< by row

  [[nodiscard]] size_t sizeAround(size_t row) const { return members[clusterOf[row]].size(); }
};

Clusters clustersAt(const ClusterTree& tree, int threshold);

/// What each column of two rows adds to the counts: 0 within a cluster.
double pairWeight(const Clusters& clusters, size_t first, size_t second, Method method);

}  // namespace logodds
