#pragma once

#include "core/derive/family_database.h"
#include "core/teach/worked_block.h"

// Where the methods part ways, in one small alignment and in a whole database.
namespace logodds {

/// Row after row: whether the method counts the cell, provided that it has a partner in another cluster.
std::vector<bool> cellsKept(const Alignment& family, Method method, int minWidth);

/// What one column of a typed alignment adds to the counts, under the clusters of its block.
ExactTally tallyOfColumn(const Alignment& family, size_t column, Method method, int threshold, int minWidth);

/// How much of a family, or of all, lies in gap-free blocks.
struct BlockShare {
  std::string name;
  size_t rows = 0;
  size_t residues = 0;
  size_t residuesKept = 0;

  [[nodiscard]] double percent() const {
    return residues == 0 ? 0 : 100.0 * static_cast<double>(residuesKept) / static_cast<double>(residues);
  }
};

struct BlockShares {
  std::vector<BlockShare> families;
  BlockShare all;
  size_t familiesWithoutBlocks = 0;
};

BlockShares blockShares(const FamilyDatabase& database, int minWidth, Progress& progress);

/// A database clustered with the threshold rounded down and with the exact one, for any threshold.
struct BothRules {
  BothRules(const std::shared_ptr<const FamilyDatabase>& database, Progress& progress);

  ClusteredDatabase truncated;
  ClusteredDatabase exact;
};

/// A block that the rounded-down threshold cuts into fewer clusters than the exact one.
struct ReclusteredBlock {
  size_t family = 0;
  size_t index = 0;  ///< among the family's blocks
  size_t firstColumn = 0;
  size_t width = 0;
  size_t rows = 0;
  size_t truncatedClusters = 0;
  size_t exactClusters = 0;
};

struct BugEffects {
  std::shared_ptr<const BothRules> rules;
  int threshold = 0;
  size_t blocks = 0;
  size_t familiesReclustered = 0;
  std::vector<ReclusteredBlock> reclustered;  ///< the most clusters lost first
  /// Of the 210 scores in half bits, those that mending each bug changes. Empty if there is no matrix.
  std::optional<int> changedByWeights;
  std::optional<int> changedByThreshold;

  [[nodiscard]] const std::vector<Alignment>& families() const { return rules->exact.database().families; }
  /// The rows of the block alone, with the family's names.
  [[nodiscard]] Alignment rowsOf(const ReclusteredBlock& block) const;
  /// The exact clusters that the old rule joins with others, those of one old cluster next to each other.
  [[nodiscard]] std::vector<std::vector<uint32_t>> wronglyJoined(const ReclusteredBlock& block) const;
};

BugEffects bugEffects(const std::shared_ptr<const BothRules>& rules, int threshold, Progress& progress);

}  // namespace logodds
