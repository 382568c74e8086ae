#include "core/matrix/likeness_tree.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/io/text.h"
#include "core/matrix/regression.h"

namespace logodds {
namespace {

/// Outside quotes, Newick gives a meaning to most punctuation, and reads _ as a blank.
std::string newickName(const std::string& name) {
  const auto isPlain = [](char letter) { return isLetter(letter) || isDigit(letter) || letter == '.'; };
  if (std::ranges::all_of(name, isPlain)) return name;
  std::string quoted = "'";
  for (const char letter : name) quoted.append(letter == '\'' ? 2 : 1, letter == '\n' ? ' ' : letter);
  return quoted + "'";
}

}  // namespace

LikenessTree::LikenessTree(const std::vector<std::vector<double>>& vectors) {
  const size_t count = vectors.size();
  correlations_.resize(count * count);
  std::vector<std::vector<double>> shapes;
  for (size_t one = 0; one < count; ++one) {
    shapes.push_back(standardised(vectors[one]));
    isConstant_.push_back(meanProduct(shapes[one], shapes[one]) == 0);
    nodes_.push_back({.leaves = {one}});
    for (size_t other = 0; other <= one; ++other)
      correlations_[one * count + other] = correlations_[other * count + one] =
          one == other ? 1 : std::clamp(meanProduct(shapes[one], shapes[other]), -1.0, 1.0);
  }

  // A branch keeps the slot of its first leaf, where `means` has its mean correlation with each other branch.
  std::vector<double> means = correlations_;
  std::vector<size_t> slots(count), nodeIn(count);
  std::iota(slots.begin(), slots.end(), 0);
  std::iota(nodeIn.begin(), nodeIn.end(), 0);
  const auto sizeOf = [&](size_t slot) { return static_cast<double>(nodes_[nodeIn[slot]].leaves.size()); };
  while (slots.size() > 1) {
    constexpr double kTie = 1e-12;
    size_t kept = slots[0], taken = slots[1];
    for (auto one = slots.begin(); one != slots.end(); ++one) {
      for (auto other = one + 1; other != slots.end(); ++other) {
        const double gain = means[*one * count + *other] - means[kept * count + taken];
        // Among equals the smaller branches join first, so that the groups of a cut are even.
        if (gain > kTie || (gain > -kTie && sizeOf(*one) + sizeOf(*other) < sizeOf(kept) + sizeOf(taken)))
          std::tie(kept, taken) = std::pair(*one, *other);
      }
    }
    const double height = std::max(nodes_.back().height, 1 - means[kept * count + taken]);
    std::erase(slots, taken);
    const double share = sizeOf(taken) / (sizeOf(kept) + sizeOf(taken));
    for (const size_t slot : slots)
      means[kept * count + slot] = means[slot * count + kept] =
          std::lerp(means[kept * count + slot], means[taken * count + slot], share);
    nodes_.push_back(
        {joinedLeaves(nodes_[nodeIn[kept]], nodes_[nodeIn[taken]]), nodeIn[kept], nodeIn[taken], height});
    nodeIn[kept] = nodes_.size() - 1;
  }
}

std::vector<size_t> LikenessTree::joinedLeaves(const Node& left, const Node& right) const {
  std::vector<size_t> first = left.leaves, second = right.leaves;
  const auto nearest = [&](size_t end, const std::vector<size_t>& others) {
    return std::max(correlations_[end * leafCount() + others.front()],
                    correlations_[end * leafCount() + others.back()]);
  };
  if (nearest(first.front(), second) > nearest(first.back(), second)) std::ranges::reverse(first);
  if (nearest(second.back(), {first.back()}) > nearest(second.front(), {first.back()}))
    std::ranges::reverse(second);
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::optional<double> LikenessTree::correlation(size_t first, size_t second) const {
  if (isConstant_[first] || isConstant_[second]) return std::nullopt;
  return correlations_[first * leafCount() + second];
}

std::vector<double> LikenessTree::positions() const {
  std::vector<double> places(nodes_.size());
  for (size_t place = 0; place < leafCount(); ++place) places[order()[place]] = static_cast<double>(place);
  for (size_t join = leafCount(); join < nodes_.size(); ++join)
    places[join] = (places[nodes_[join].left] + places[nodes_[join].right]) / 2;
  return places;
}

std::vector<size_t> LikenessTree::cut(size_t groups) const {
  std::vector<size_t> branchOf(leafCount()), groupOf(leafCount());
  for (size_t node = 0; node < 2 * leafCount() - groups; ++node)
    for (const size_t leaf : nodes_[node].leaves) branchOf[leaf] = node;
  for (size_t place = 1; place < leafCount(); ++place) {
    const size_t leaf = order()[place], before = order()[place - 1];
    groupOf[leaf] = groupOf[before] + (branchOf[leaf] != branchOf[before]);
  }
  return groupOf;
}

double LikenessTree::heightFor(size_t groups) const {
  const size_t above = 2 * leafCount() - groups;
  return (nodes_[above - 1].height + nodes_[std::min(above, nodes_.size() - 1)].height) / 2;
}

size_t LikenessTree::groupsAt(double height) const {
  return 1 + std::count_if(nodes_.begin() + std::ssize(isConstant_), nodes_.end(),
                           [&](const Node& join) { return join.height > height; });
}

std::string LikenessTree::newick(const std::vector<std::string>& names) const {
  const std::vector<double> places = positions();
  std::vector<std::string> texts;
  std::ranges::transform(names, std::back_inserter(texts), newickName);
  for (size_t index = leafCount(); index < nodes_.size(); ++index) {
    const Node& join = nodes_[index];
    const auto branch = [&](size_t node) {
      return fmt::format("{}:{:.6f}", std::exchange(texts[node], {}),
                         (join.height - nodes_[node].height) / 2);
    };
    const bool isTurned = places[join.left] > places[join.right];
    texts.push_back(fmt::format("({},{})", branch(isTurned ? join.right : join.left),
                                branch(isTurned ? join.left : join.right)));
  }
  return texts.back() + ";";
}

}  // namespace logodds
