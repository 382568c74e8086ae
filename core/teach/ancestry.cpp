#include "core/teach/ancestry.h"

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/teach/typed_rows.h"

namespace logodds {
namespace {

/// Takes one node, with all below it, from the front of the text.
void takeNode(std::string_view& text, size_t parent, Ancestry& tree) {
  const size_t place = tree.nodes.size();
  if (place == 2 * Ancestry::kMostLeaves)
    throw Error(
        Message::tr("A lesson takes a tree of at most %1 sequences, ancestors included.").with(place));
  tree.nodes.push_back({.parent = parent});
  if (text.starts_with('(')) {
    do {
      text.remove_prefix(1);
      tree.nodes[place].children.push_back(tree.nodes.size());
      takeNode(text, place, tree);
    } while (text.starts_with(','));
    if (text.empty()) throw Error(Message::tr("A bracket is not closed."));
    if (!text.starts_with(')')) throw Error(Message::tr("“%1” does not belong here.").with(excerpt(text)));
    text.remove_prefix(1);
  }
  Ancestry::Node& node = tree.nodes[place];
  node.letters.assign(text.begin(), std::ranges::find_if_not(text, isLetter));
  text.remove_prefix(node.letters.size());
  node.isInferred = node.letters.empty();
  if (node.isInferred && node.children.empty())
    throw Error(text.empty() ? Message::tr("A sequence is missing at the end.")
                             : Message::tr("A sequence is missing before “%1”.").with(excerpt(text)));
}

/// Sankoff's algorithm, with every change costing 1.
void inferColumn(Ancestry& tree, size_t column) {
  constexpr int kRuledOut = 1000;
  std::vector<std::array<int, 26>> changes(tree.nodes.size());  // below a node, by its letter
  for (size_t place = tree.nodes.size(); place-- > 0;) {
    const Ancestry::Node& node = tree.nodes[place];
    for (int letter = 0; letter < 26; ++letter) {
      int& cost = changes[place][letter];
      cost = node.isInferred || node.letters[column] == 'A' + letter ? 0 : kRuledOut;
      for (const size_t child : node.children)
        cost += std::min(changes[child][letter], std::ranges::min(changes[child]) + 1);
    }
  }
  for (size_t place = 0; place < tree.nodes.size(); ++place) {
    Ancestry::Node& node = tree.nodes[place];
    if (!node.isInferred) continue;
    const auto fewest = std::ranges::min_element(changes[place]);
    const char above = tree.nodes[node.parent].letters[column];
    const bool stays = place > 0 && changes[place][above - 'A'] <= *fewest + 1;
    node.letters[column] = stays ? above : static_cast<char>('A' + (fewest - changes[place].begin()));
  }
}

}  // namespace

std::vector<Ancestry::Branch> Ancestry::branches() const {
  std::vector<Branch> all;
  for (size_t place = isUnrooted() ? 2 : 1; place < nodes.size(); ++place)
    all.emplace_back(isUnrooted() && nodes[place].parent == 0 ? 1 : nodes[place].parent, place);
  return all;
}

Ancestry readAncestry(std::string_view text) {
  std::string typed = upperCased(text);
  std::erase_if(typed, [](char letter) { return isBlank(letter) || letter == '\n'; });
  if (typed.ends_with(';')) typed.pop_back();
  if (!typed.starts_with('(')) throw Error(Message::tr("Type a tree in brackets, such as (ADA,ADB)."));
  Ancestry tree;
  std::string_view rest = typed;
  takeNode(rest, 0, tree);
  if (!rest.empty()) throw Error(Message::tr("“%1” does not belong here.").with(excerpt(rest)));

  const std::string last = tree.nodes.back().letters;
  if (last.size() > kMostTypedColumns)
    throw Error(Message::tr("A lesson takes at most %1 columns.").with(kMostTypedColumns));
  for (Ancestry::Node& node : tree.nodes) {
    if (node.isInferred) node.letters = last;
    if (node.letters.size() != last.size())
      throw Error(Message::tr("%1 and %2 differ in length.").with(excerpt(node.letters), excerpt(last)));
  }
  for (size_t column = 0; column < last.size(); ++column) inferColumn(tree, column);
  return tree;
}

}  // namespace logodds
