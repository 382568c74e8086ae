#include "core/teach/method_differences.h"

#include "core/base/parallel.h"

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
  return std::ranges::count_if(pairsOf(kResidues), [&](ResiduePair pair) {
    return before->at(pair.first, pair.second) != after->at(pair.first, pair.second);
  });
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

std::vector<std::vector<uint32_t>> ReclusteredBlock::wronglyJoined() const {
  std::vector<std::vector<uint32_t>> joined;
  for (const std::vector<uint32_t>& members : exact.members)
    if (truncated.sizeAround(members.front()) > members.size()) joined.push_back(members);
  std::ranges::stable_sort(joined, {},
                           [&](const auto& members) { return truncated.clusterOf[members.front()]; });
  return joined;
}

BugEffects bugEffects(const std::shared_ptr<const FamilyDatabase>& database, int threshold, int minWidth,
                      Progress& progress) {
  const ClusteredDatabase truncated(database, Method::Rblosum, minWidth, progress);
  const ClusteredDatabase exact(database, Method::Corblosum, minWidth, progress);
  BugEffects effects{.database = database};
  for (size_t family = 0; family < database->families.size(); ++family) {
    progress.check();
    const std::vector<Block> blocks = exact.blocksOfFamily(family).blocks;
    const size_t before = effects.reclustered.size();
    for (size_t index = 0; index < blocks.size(); ++index) {
      ReclusteredBlock block{family, blocks[index].firstColumn, blocks[index].width,
                             clustersAt(truncated.treesOf(family)[index], threshold),
                             clustersAt(exact.treesOf(family)[index], threshold)};
      if (block.truncated.members != block.exact.members) effects.reclustered.push_back(std::move(block));
    }
    effects.blocks += blocks.size();
    effects.familiesReclustered += effects.reclustered.size() > before;
  }
  std::ranges::stable_sort(effects.reclustered, std::greater(), [](const ReclusteredBlock& block) {
    return block.exact.members.size() - block.truncated.members.size();
  });
  const auto revised = halfBitMatrix(truncated, Method::Rblosum, threshold, progress);
  effects.changedByWeights =
      scoresChanged(halfBitMatrix(truncated, Method::Blosum, threshold, progress), revised);
  effects.changedByThreshold =
      scoresChanged(revised, halfBitMatrix(exact, Method::Corblosum, threshold, progress));
  return effects;
}

Alignment rowsOf(const ReclusteredBlock& block, const FamilyDatabase& database) {
  const Alignment& family = database.families[block.family];
  Alignment rows;
  for (size_t row = 0; row < family.rowCount(); ++row)
    rows.addRow(family.rowName(row), family.row(row).substr(block.firstColumn, block.width));
  return rows;
}

}  // namespace logodds
