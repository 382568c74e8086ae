#include "core/matrix/cluster_tree.h"

#include <algorithm>

#include "core/matrix/spanning_tree.h"

namespace logodds {
namespace {

// identical >= floor(t * w / 100) is the same as 100 * identical + 99 >= t * w.
int slackOf(Method method) {
  return rulesOf(method).truncatesThreshold ? 99 : 0;
}

}  // namespace

Identity identityOf(const Block& block, size_t first, size_t second) {
  int identical = 0;
  int firstLetters = 0;
  int secondLetters = 0;
  for (size_t column = 0; column < block.width; ++column) {
    const Code above = block.row(first)[column];
    const Code below = block.row(second)[column];
    identical += above == below && above != kGapSymbol;
    firstLetters += above != kGapSymbol;
    secondLetters += below != kGapSymbol;
  }
  return {identical, std::min(firstLetters, secondLetters)};
}

int highestLinkingThreshold(Identity identity, Method method) {
  return std::min(100, (100 * identity.identical + slackOf(method)) / identity.outOf);
}

ClusterTree clusterTreeOf(const Block& block, Method method, Progress& progress) {
  return growSpanningTree(block, slackOf(method), progress);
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
