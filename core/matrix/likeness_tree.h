#pragma once

#include <optional>
#include <string>
#include <vector>

namespace logodds {

/// Things that are described by vectors, joined by average linkage on 1 minus their correlation. Unlike a
/// plain distance, that sets nothing apart for its unit or for its larger numbers.
class LikenessTree {
 public:
  /// The leaves come first, in the order of the vectors, and then the joins from the lowest to the root.
  struct Node {
    std::vector<size_t> leaves;  ///< in the order in which they are drawn
    size_t left = 0;
    size_t right = 0;
    double height = 0;
  };

  /// Of one or more vectors of one length. A constant one counts as uncorrelated with all others.
  explicit LikenessTree(const std::vector<std::vector<double>>& vectors);

  [[nodiscard]] size_t leafCount() const { return isConstant_.size(); }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// The leaves as they are drawn: no branches cross, and like ends of two branches meet.
  [[nodiscard]] const std::vector<size_t>& order() const { return nodes_.back().leaves; }
  /// None with a constant vector.
  [[nodiscard]] std::optional<double> correlation(size_t first, size_t second) const;
  /// Where each node is drawn: a leaf at its place in order(), and a join midway between its branches.
  [[nodiscard]] std::vector<double> positions() const;

  /// The group of each leaf once the tree is cut into so many. Groups are numbered along order().
  [[nodiscard]] std::vector<size_t> cut(size_t groups) const;
  /// A height at which a cut gives so many groups, and the number of groups that a cut at a height gives.
  [[nodiscard]] double heightFor(size_t groups) const;
  [[nodiscard]] size_t groupsAt(double height) const;

  /// The path between two leaves is as long as their join is high.
  [[nodiscard]] std::string newick(const std::vector<std::string>& names) const;

 private:
  [[nodiscard]] std::vector<size_t> joinedLeaves(const Node& left, const Node& right) const;

  std::vector<bool> isConstant_;
  std::vector<double> correlations_;
  std::vector<Node> nodes_;
};

}  // namespace logodds
