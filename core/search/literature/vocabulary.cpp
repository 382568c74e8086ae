#include "core/search/literature/vocabulary.h"

#include <algorithm>

#include "core/io/text.h"

namespace logodds {
namespace {

/// The bytes of the separator at the start of `prose`, or 0 within a word. Characters beyond ASCII count as
/// letters, but for UTF-8's two blocks of spaces, dashes and quotes.
size_t separatorLength(std::string_view prose) {
  if (prose[0] == '\xC2') return 2;
  if (prose.starts_with("\xE2\x80")) return 3;
  return isLetter(prose[0]) || isDigit(prose[0]) || static_cast<uint8_t>(prose[0]) >= 0x80 ? 0 : 1;
}

void forEachWord(std::string_view prose, auto&& take) {
  std::string word;
  for (size_t place = 0; place <= prose.size();) {
    const size_t separator = place < prose.size() ? separatorLength(prose.substr(place)) : 1;
    if (separator == 0) {
      word += isLetter(prose[place]) ? static_cast<char>(prose[place] | 0x20) : prose[place];
    } else if (!word.empty()) {
      take(word);
      word.clear();
    }
    place += std::max<size_t>(separator, 1);
  }
}

}  // namespace

void mergeWords(Text& text) {
  std::ranges::sort(text, {}, &WordCount::word);
  size_t kept = 0;
  for (const WordCount next : text) {
    if (kept > 0 && text[kept - 1].word == next.word) {
      text[kept - 1].count += next.count;
    } else {
      text[kept++] = next;
    }
  }
  text.resize(kept);
  text.shrink_to_fit();
}

Text Vocabulary::learn(std::string_view prose) {
  Text text;
  forEachWord(prose, [&](const std::string& word) {
    auto known = numbers_.find(word);
    if (known == numbers_.end()) known = numbers_.emplace(words_.emplace_back(word), numbers_.size()).first;
    text.push_back({known->second, 1});
  });
  mergeWords(text);
  return text;
}

Text Vocabulary::read(std::string_view prose) const {
  Text text;
  forEachWord(prose, [&](const std::string& word) {
    if (const auto known = numbers_.find(word); known != numbers_.end()) text.push_back({known->second, 1});
  });
  mergeWords(text);
  return text;
}

}  // namespace logodds
