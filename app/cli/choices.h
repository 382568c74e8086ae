#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace logodds {

/// The words of an enumeration, as an argument's choices.
std::vector<std::string> choicesOf(const auto& words) {
  return {words.begin(), words.end()};
}

/// The enumerator that one of those words stands for.
template <class Enum>
Enum chosen(const auto& words, const std::string& word) {
  return static_cast<Enum>(std::ranges::find(words, word) - words.begin());
}

}  // namespace logodds
