#include "core/derive/clusters/joined_trees.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/derive/clusters/cross_links.h"

namespace logodds {
namespace {

ListedLetters listLetters(const Block& block, const ClusterTree& tree, Progress& progress) {
  ListedLetters letters;
  letters.lengths.reserve(tree.order.size());
  letters.starts.reserve(tree.order.size() + 1);
  letters.starts.push_back(0);
  for (const uint32_t row : tree.order) {
    constexpr size_t kGroup = ListedLetters::kGroup;
    const int length = letters.lengths.emplace_back(letterCount(block.row(row)));
    letters.starts.push_back(letters.starts.back() + (length + kGroup - 1) / kGroup * kGroup);
  }
  letters.cells.resize(letters.starts.back(), ListedLetters::cellOf(0, kGapSymbol));
  for (size_t place = 0; place < tree.order.size(); ++place) {
    progress.check();
    const Code* symbols = block.row(tree.order[place]).data();
    uint32_t* cell = &letters.cells[letters.starts[place]];
    const uint32_t* end = cell + letters.lengths[place];
    for (size_t column = 0; cell < end; ++column) {
      *cell = ListedLetters::cellOf(column, symbols[column]);
      cell += symbols[column] != kGapSymbol;
    }
  }
  return letters;
}

/// Kruskal's algorithm, with each cluster as a chain of places. The larger of two goes first when they join.
ClusterTree treeOfLinks(const std::vector<uint32_t>& rows, std::vector<PlaceLink> links) {
  struct Place {
    uint32_t towardsFirst, last, next = 0, size = 1;
    uint8_t link = 0;
  };
  std::vector<Place> places(rows.size());
  for (uint32_t place = 0; place < places.size(); ++place) places[place] = {place, place};
  const auto firstOf = [&](uint32_t place) {
    while (places[place].towardsFirst != place) place = places[place].towardsFirst;
    return place;
  };
  std::ranges::stable_sort(links, std::greater(), &PlaceLink::threshold);
  for (const PlaceLink& link : links) {
    uint32_t larger = firstOf(link.first), smaller = firstOf(link.second);
    if (larger == smaller) continue;
    if (places[larger].size < places[smaller].size) std::swap(larger, smaller);
    places[places[larger].last].next = smaller;
    places[larger].last = places[smaller].last;
    places[larger].size += places[smaller].size;
    places[smaller].towardsFirst = larger;
    places[smaller].link = link.threshold;
  }
  ClusterTree tree;
  tree.order.reserve(rows.size());
  tree.links.reserve(rows.size());
  for (uint32_t place = firstOf(0); tree.order.size() < rows.size(); place = places[place].next) {
    tree.order.push_back(rows[place]);
    tree.links.push_back(places[place].link);
  }
  return tree;
}

}  // namespace

ClusterTree joinedTrees(const Block& block, Method method, const ClusterTree& first,
                        const ClusterTree& second, Progress& progress) {
  const ListedLetters letters = listLetters(block, first, progress);
  std::vector<std::vector<PlaceLink>> found((second.order.size() + kStripRows - 1) / kStripRows);
  parallelFor(found.size(), progress, [&](size_t strip) {
    found[strip] = crossLinks(block, method, first, letters, second, strip * kStripRows, progress);
  });

  // End to end, the two trees are already linked at threshold 0, as all rows are.
  ClusterTree both = first;
  both.order.insert(both.order.end(), second.order.begin(), second.order.end());
  both.links.insert(both.links.end(), second.links.begin(), second.links.end());
  std::vector<PlaceLink> links;
  for (uint32_t place = 1; place < both.order.size(); ++place)
    links.push_back({place - 1, place, both.links[place]});
  for (const std::vector<PlaceLink>& ofStrip : found)
    links.insert(links.end(), ofStrip.begin(), ofStrip.end());
  return treeOfLinks(both.order, std::move(links));
}

}  // namespace logodds
