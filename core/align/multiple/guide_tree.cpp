#include "core/align/multiple/guide_tree.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/base/parallel.h"

namespace logodds {
namespace {

struct NearestRow {
  size_t row = 0;
  float distance = std::numeric_limits<float>::max();

  /// Of equals, the first to be offered stays.
  void offer(size_t other, float otherDistance) {
    if (otherDistance < distance) *this = {other, otherDistance};
  }
};

std::vector<NearestRow> nearestRows(DistanceTable& distances, Progress& progress) {
  constexpr size_t kRowsAtOnce = 512;
  const size_t count = distances.size();
  std::vector<NearestRow> nearest(count);
  parallelFor((count + kRowsAtOnce - 1) / kRowsAtOnce, progress, [&](size_t block) {
    const size_t first = block * kRowsAtOnce, end = std::min(count, first + kRowsAtOnce);
    for (size_t row = first; row < end; ++row) {
      NearestRow earlier;
      for (size_t other = 0; other < row; ++other) earlier.offer(other, distances.at(row, other));
      nearest[row] = earlier;
    }
    for (size_t other = first + 1; other < count; ++other)
      for (size_t row = first; row < std::min(end, other); ++row)
        nearest[row].offer(other, distances.at(other, row));
  });
  return nearest;
}

/// Mostly the nearer of the two, with a tenth of their mean.
float distanceToJoin(float toFirst, float toSecond) {
  constexpr float kShareOfMean = 0.1F;
  return kShareOfMean * ((toFirst + toSecond) / 2) + (1 - kShareOfMean) * std::min(toFirst, toSecond);
}

struct AfterJoin {
  NearestRow toJoin;
  NearestRow next;  ///< the row that is nearest to any other
};

/// Brings these rows up to date for `second` having joined `first`.
AfterJoin joinInRows(std::span<const size_t> rows, size_t first, size_t second, DistanceTable& distances,
                     std::span<NearestRow> nearest) {
  // Half of the cells lie down a column of the table, each in a page of its own.
  constexpr size_t kFetchedAhead = 16;
  AfterJoin after;
  for (size_t place = 0; place < rows.size(); ++place) {
    if (const size_t later = rows[std::min(place + kFetchedAhead, rows.size() - 1)]; later != first) {
      __builtin_prefetch(&distances.at(first, later));
      __builtin_prefetch(&distances.at(second, later));
    }
    const size_t row = rows[place];
    if (row == first) continue;
    float& distance = distances.at(first, row);
    distance = distanceToJoin(distance, distances.at(second, row));
    after.toJoin.offer(row, distance);
    // As in MUSCLE, the row keeps its old distance. Refreshing it would give other alignments.
    if (nearest[row].row == second) nearest[row].row = first;
    after.next.offer(row, nearest[row].distance);
  }
  return after;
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
  std::vector<NearestRow> nearest = nearestRows(distances, progress);
  std::vector<size_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<size_t> nodeOf = rows;
  std::vector<float> heights(count);
  GuideTree tree;
  size_t first = std::ranges::min_element(nearest, {}, &NearestRow::distance) - nearest.begin();
  while (rows.size() > 1) {
    const size_t second = nearest[first].row;
    tree.joins.push_back({nodeOf[first], nodeOf[second]});
    nodeOf[first] = heights.size();
    heights.push_back(distances.at(first, second) / 2);
    rows.erase(std::ranges::lower_bound(rows, second));

    constexpr size_t kFewestRowsOfThread = 1000;
    std::vector<AfterJoin> parts(std::clamp<size_t>(rows.size() / kFewestRowsOfThread, 1, threadCount()));
    parallelFor(parts.size(), progress, [&](size_t part) {
      const size_t begin = part * rows.size() / parts.size(), end = (part + 1) * rows.size() / parts.size();
      parts[part] =
          joinInRows(std::span(rows).subspan(begin, end - begin), first, second, distances, nearest);
    });
    AfterJoin all;
    for (const AfterJoin& part : parts) {
      all.toJoin.offer(part.toJoin.row, part.toJoin.distance);
      all.next.offer(part.next.row, part.next.distance);
    }
    nearest[first] = all.toJoin;
    if (std::pair(all.next.distance, all.next.row) < std::pair(all.toJoin.distance, first))
      first = all.next.row;
    progress.advance();
  }
  tree.weights = branchWeights(tree.joins, heights);
  return tree;
}

}  // namespace logodds
