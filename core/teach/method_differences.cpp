#include "core/teach/method_differences.h"

#include "core/base/parallel.h"
#include "core/derive/derivation.h"
#include "core/matrix/comparison.h"
#include "core/model/alignment_part.h"

namespace logodds {
namespace {

std::optional<SubstitutionMatrix> halfBitMatrix(const ClusteredDatabase& clustered, Method method,
                                                int threshold, Progress& progress) {
  const Tally tally =
      sumOfFamilies(clustered.familyTallies(method, threshold, progress), clustered.database().included({}));
  if (!logOddsOf(tally.counts).isInformative()) return std::nullopt;
  return matrixOf(tally, method, threshold, 2, clustered.database().source);
}

std::optional<int> scoresChanged(const std::optional<SubstitutionMatrix>& before,
                                 const std::optional<SubstitutionMatrix>& after) {
  if (!before || !after) return std::nullopt;
  return compareMatrices(*before, *after).different();
}

size_t clusterCount(const ClusterTree& tree, int threshold) {
  return 1 +
         std::count_if(tree.links.begin() + 1, tree.links.end(), [&](int link) { return link < threshold; });
}

std::vector<ReclusteredBlock> reclusteredIn(const BothRules& rules, size_t family, int threshold) {
  std::vector<ReclusteredBlock> found;
  const std::vector<Block> blocks = rules.exact.blocksOfFamily(family).blocks;
  for (size_t index = 0; index < blocks.size(); ++index) {
    const Block& block = blocks[index];
    // The old rule only adds links, so the clusters differ just where their number does.
    const size_t truncated = clusterCount(rules.truncated.treesOf(family)[index], threshold);
    const size_t exact = clusterCount(rules.exact.treesOf(family)[index], threshold);
    if (truncated < exact)
      found.push_back({family, index, block.firstColumn, block.width, block.rowCount(), truncated, exact});
  }
  return found;
}

}  // namespace

std::vector<bool> cellsKept(const Alignment& family, Method method, int minWidth) {
  const int symbols = rulesOf(method).usesWholeFamilies ? kSymbolCount : kResidueCount;
  std::vector<bool> kept(family.cells().size());
  const FamilyBlocks cut = blocksOf(family, method, minWidth);
  for (const Block& block : cut.blocks)
    for (size_t row = 0; row < block.rowCount(); ++row)
      for (size_t column = 0; column < block.width; ++column)
        kept[block.familyRows[row] * family.width() + block.firstColumn + column] =
            block.row(row)[column] < symbols;
  return kept;
}

ExactTally tallyOfColumn(const Alignment& family, size_t column, Method method, int threshold, int minWidth) {
  const FamilyBlocks cut = blocksOf(family, method, minWidth);
  for (const Block& block : cut.blocks) {
    if (column < block.firstColumn || column >= block.firstColumn + block.width) continue;
    Block slice{.firstColumn = column, .width = 1, .familyRows = block.familyRows};
    for (size_t row = 0; row < block.rowCount(); ++row)
      slice.symbols.push_back(block.row(row)[column - block.firstColumn]);
    Progress progress;
    return exactTally(slice, clusterTreeOf(block, method, progress), method, threshold);
  }
  return {};
}

BlockShares blockShares(const FamilyDatabase& database, int minWidth, Progress& progress) {
  BlockShares shares{.families = std::vector<BlockShare>(database.families.size())};
  parallelFor(shares.families.size(), progress, [&](size_t index) {
    const Alignment& family = database.families[index];
    shares.families[index] = {
        .name = family.name,
        .rows = family.rowCount(),
        .residues = family.cells().size() - std::ranges::count(family.cells(), '-'),
        .residuesKept = blocksOf(family, Method::Blosum, minWidth).intake.columnsKept * family.rowCount()};
  });
  for (const BlockShare& family : shares.families) {
    shares.all.rows += family.rows;
    shares.all.residues += family.residues;
    shares.all.residuesKept += family.residuesKept;
    shares.familiesWithoutBlocks += family.residuesKept == 0;
  }
  return shares;
}

BothRules::BothRules(const std::shared_ptr<const FamilyDatabase>& database, Progress& progress)
    : truncated(database, Method::Rblosum, DerivationOptions().minWidth, progress),
      exact(database, Method::Corblosum, DerivationOptions().minWidth, progress) {}

Alignment BugEffects::rowsOf(const ReclusteredBlock& block) const {
  return partOf(families()[block.family],
                rules->exact.blocksOfFamily(block.family).blocks[block.index].familyRows, block.firstColumn,
                block.width);
}

std::vector<std::vector<uint32_t>> BugEffects::wronglyJoined(const ReclusteredBlock& block) const {
  const Clusters truncated = clustersAt(rules->truncated.treesOf(block.family)[block.index], threshold);
  auto joined = clustersAt(rules->exact.treesOf(block.family)[block.index], threshold).members;
  std::erase_if(joined,
                [&](const auto& members) { return truncated.sizeAround(members.front()) == members.size(); });
  std::ranges::stable_sort(joined, {},
                           [&](const auto& members) { return truncated.clusterOf[members.front()]; });
  return joined;
}

BugEffects bugEffects(const std::shared_ptr<const BothRules>& rules, int threshold, Progress& progress) {
  BugEffects effects{.rules = rules, .threshold = threshold};
  std::vector<std::vector<ReclusteredBlock>> byFamily(effects.families().size());
  parallelFor(byFamily.size(), progress,
              [&](size_t family) { byFamily[family] = reclusteredIn(*rules, family, threshold); });
  for (size_t family = 0; family < byFamily.size(); ++family) {
    effects.blocks += rules->exact.treesOf(family).size();
    effects.familiesReclustered += !byFamily[family].empty();
    std::ranges::copy(byFamily[family], std::back_inserter(effects.reclustered));
  }
  std::ranges::stable_sort(effects.reclustered, std::greater(), [](const ReclusteredBlock& block) {
    return block.exactClusters - block.truncatedClusters;
  });

  const auto revised = halfBitMatrix(rules->truncated, Method::Rblosum, threshold, progress);
  effects.changedByWeights =
      scoresChanged(halfBitMatrix(rules->truncated, Method::Blosum, threshold, progress), revised);
  effects.changedByThreshold =
      scoresChanged(revised, halfBitMatrix(rules->exact, Method::Corblosum, threshold, progress));
  return effects;
}

}  // namespace logodds
