#include "core/align/multiple/guide_tree.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace logodds {
namespace {

struct NearestRow {
  size_t row = 0;
  float distance = std::numeric_limits<float>::max();

  void offer(size_t other, float otherDistance) {
    if (otherDistance < distance) *this = {other, otherDistance};
  }
};

/// Mostly the nearer of the two, with a tenth of their mean.
float distanceToJoin(float toFirst, float toSecond) {
  constexpr float kShareOfMean = 0.1F;
  return kShareOfMean * ((toFirst + toSecond) / 2) + (1 - kShareOfMean) * std::min(toFirst, toSecond);
}

/// Each edge's length is shared among the sequences below it.
std::vector<float> branchWeights(const std::vector<GuideTree::Join>& joins,
                                 const std::vector<float>& heights) {
  const size_t count = joins.size() + 1;
  if (count <= 2) return std::vector<float>(count, 1);
  std::vector<double> leaves(count, 1);
  for (const auto [first, second] : joins) leaves.push_back(leaves[first] + leaves[second]);
  std::vector<double> sums(heights.size());
  for (size_t node = heights.size() - 1; node >= count; --node)
    for (const size_t child : {joins[node - count].first, joins[node - count].second})
      sums[child] = sums[node] + (heights[node] - heights[child]) / leaves[child];

  constexpr double kNegligible = 1e-4;
  std::vector<float> weights(count);
  for (size_t leaf = 0; leaf < count; ++leaf)
    weights[leaf] = sums[leaf] < kNegligible ? 1 : static_cast<float>(sums[leaf]);
  return weights;
}

}  // namespace

GuideTree guideTree(DistanceTable distances, Progress& progress) {
  const size_t count = distances.size();
  progress.begin(Message::tr("Building the guide tree"), static_cast<double>(count));
  std::vector<NearestRow> nearest(count);
  for (size_t row = 1; row < count; ++row) {
    progress.check();
    for (size_t other = 0; other < row; ++other) {
      nearest[row].offer(other, distances.at(row, other));
      nearest[other].offer(row, distances.at(row, other));
    }
  }

  std::vector<size_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<size_t> nodeOf = rows;
  std::vector<float> heights(count);
  GuideTree tree;
  while (rows.size() > 1) {
    progress.check();
    const size_t first = std::ranges::min(rows, {}, [&](size_t row) { return nearest[row].distance; });
    const size_t second = nearest[first].row;
    tree.joins.push_back({nodeOf[first], nodeOf[second]});
    nodeOf[first] = heights.size();
    heights.push_back(distances.at(first, second) / 2);
    std::erase(rows, second);

    nearest[first] = {};
    for (const size_t row : rows) {
      if (row == first) continue;
      float& distance = distances.at(first, row);
      distance = distanceToJoin(distance, distances.at(second, row));
      nearest[first].offer(row, distance);
      // As in MUSCLE, the row keeps its old distance. Refreshing it would give other alignments.
      if (nearest[row].row == second) nearest[row].row = first;
    }
    progress.advance();
  }
  tree.weights = branchWeights(tree.joins, heights);
  return tree;
}

}  // namespace logodds
