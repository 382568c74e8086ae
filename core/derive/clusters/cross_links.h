#pragma once

#include "core/derive/clusters/cluster_tree.h"

// Finds, among all pairs of rows from two cluster trees, the few that change the clusters of their union.
namespace logodds {

/// So many rows are compared with another at once, a bit for each.
inline constexpr size_t kStripRows = 512;

/// Places count through one tree and on through the other.
struct PlaceLink {
  uint32_t first = 0;
  uint32_t second = 0;
  int threshold = 0;  ///< the highest at which the two rows link
};

/// The letters of a tree's rows, in its order and without gaps.
struct ListedLetters {
  /// Each row's list is filled up to a multiple of this, with a cell that matches nothing.
  static constexpr size_t kGroup = 16;

  static constexpr uint32_t cellOf(size_t column, Code symbol) { return column * (kGapSymbol + 1) + symbol; }
  [[nodiscard]] std::span<const uint32_t> cellsAt(size_t place) const {
    return {cells.data() + starts[place], cells.data() + starts[place + 1]};
  }

  std::vector<uint32_t> cells;
  std::vector<size_t> starts;  ///< by place in the tree, and then the end
  std::vector<int> lengths;    ///< without the filling
};

/// Compares each row of `listed` with the strip of `other` that starts at the place `begin`. Leaves out the
/// links that follow from the two trees and from those it has found.
std::vector<PlaceLink> crossLinks(const Block& block, Method method, const ClusterTree& listed,
                                  const ListedLetters& letters, const ClusterTree& other, size_t begin,
                                  Progress& progress);

}  // namespace logodds
