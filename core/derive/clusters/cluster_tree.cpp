#include "core/derive/clusters/cluster_tree.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/derive/clusters/joined_trees.h"
#include "core/derive/clusters/spanning_tree.h"

namespace logodds {
namespace {

// Prim's algorithm passes over all rows for each of them, which is quick only while they stay in the cache.
size_t mostRowsForPrim(size_t width) {
  constexpr size_t kCachedCells = size_t{1} << 18;
  return std::clamp<size_t>(kCachedCells / width, 512, 4096);
}

// identical >= floor(t * w / 100) is the same as 100 * identical + 99 >= t * w.
int slackOf(Method method) {
  return rulesOf(method).truncatesThreshold ? 99 : 0;
}

}  // namespace

Identity identityOf(const Block& block, size_t first, size_t second) {
  int identical = 0;
  for (size_t column = 0; column < block.width; ++column) {
    const Code symbol = block.row(first)[column];
    identical += symbol == block.row(second)[column] && symbol != kGapSymbol;
  }
  return {identical, std::min(letterCount(block.row(first)), letterCount(block.row(second)))};
}

int highestLinkingThreshold(Identity identity, Method method) {
  return std::min(100, (100 * identity.identical + slackOf(method)) / identity.outOf);
}

int fewestIdentical(int threshold, int outOf, Method method) {
  return (threshold * outOf - slackOf(method) + 99) / 100;
}

ClusterTree clusterTreeOf(const Block& block, Method method, Progress& progress) {
  std::vector<uint32_t> rows(block.rowCount());
  std::iota(rows.begin(), rows.end(), 0);
  const size_t partRows = mostRowsForPrim(block.width);
  if (rows.size() <= partRows) return growSpanningTree(block, rows, slackOf(method), progress);

  // Joining is quickest if each part is a fair sample, as its own links then imply most of those across.
  Random(0).shuffle(rows);
  std::vector<ClusterTree> trees(std::bit_ceil((rows.size() + partRows - 1) / partRows));
  parallelFor(trees.size(), progress, [&](size_t part) {
    const auto startOf = [&](size_t index) { return rows.data() + index * rows.size() / trees.size(); };
    trees[part] = growSpanningTree(block, {startOf(part), startOf(part + 1)}, slackOf(method), progress);
  });
  for (size_t half = trees.size() / 2; half > 0; half /= 2) {
    const auto join = [&](size_t part) {
      trees[part] = joinedTrees(block, method, trees[part], trees[half + part], progress);
    };
    // Too few joins to go round share the threads one after another.
    if (std::cmp_greater_equal(half, threadCount()))
      parallelFor(half, progress, join);
    else
      for (size_t part = 0; part < half; ++part) join(part);
  }
  return std::move(trees.front());
}

bool needsAllThreads(const Alignment& family) {
  constexpr double kMostCellPairs = 1e11;
  return static_cast<double>(family.rowCount()) * family.cells().size() > kMostCellPairs;
}

Clusters clustersAt(const ClusterTree& tree, int threshold) {
  Clusters clusters;
  for (size_t place = 0; place < tree.order.size(); ++place) {
    if (place == 0 || tree.links[place] < threshold) clusters.members.emplace_back();
    clusters.members.back().push_back(tree.order[place]);
  }
  for (std::vector<uint32_t>& rows : clusters.members) std::ranges::sort(rows);
  std::ranges::sort(clusters.members, [](const auto& one, const auto& other) {
    return one.size() != other.size() ? one.size() > other.size() : one.front() < other.front();
  });
  clusters.clusterOf.resize(tree.order.size());
  for (uint32_t cluster = 0; cluster < clusters.members.size(); ++cluster)
    for (const uint32_t row : clusters.members[cluster]) clusters.clusterOf[row] = cluster;
  return clusters;
}

double pairWeight(const Clusters& clusters, size_t first, size_t second, Method method) {
  if (clusters.clusterOf[first] == clusters.clusterOf[second]) return 0;
  const Rules& rules = rulesOf(method);
  double weight = 1.0 / clusters.sizeAround(std::max(first, second));
  if (!rules.weighsLaterRowOnly) weight /= clusters.sizeAround(std::min(first, second));
  return rules.usesWholeFamilies ? weight / clusters.clusterOf.size() : weight;
}

}  // namespace logodds
