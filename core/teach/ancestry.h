#pragma once

#include <string>
#include <vector>

namespace logodds {

/// A small tree of sequences of one length. The root comes first, and every node before its children.
struct Ancestry {
  static constexpr size_t kMostLeaves = 12;

  struct Node {
    std::string letters;
    size_t parent = 0;  ///< the root is its own
    std::vector<size_t> children;
    bool isInferred = false;
  };
  /// Of two nodes that are compared.
  using Branch = std::pair<size_t, size_t>;

  /// Whether the root is only a bend in the branch between its two children, as it is unless it was typed.
  [[nodiscard]] bool isUnrooted() const { return nodes[0].isInferred && nodes[0].children.size() == 2; }
  /// From the upper node to the lower.
  [[nodiscard]] std::vector<Branch> branches() const;

  std::vector<Node> nodes;
};

/// Newick with sequences for names, in either case: ((ACGH,DBGH)ABGH,(ADIJ,CBIJ)). Ancestors that are left
/// out are inferred by parsimony; a tie goes to the parent's letter, then to the first in the alphabet.
/// Throws an Error that names the cause.
Ancestry readAncestry(std::string_view text);

}  // namespace logodds
