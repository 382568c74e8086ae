#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

namespace logodds {

struct WordCount {
  uint32_t word = 0;
  float count = 0;
};

/// Sorted by word.
using Text = std::vector<WordCount>;

/// Sorts the words, and adds up the counts of those that repeat.
void mergeWords(Text& text);

/// Numbers the words of prose: runs of letters and digits, in lower case.
class Vocabulary {
 public:
  /// Gives new words the next numbers.
  Text learn(std::string_view prose);
  /// Leaves out words that it has not learnt.
  [[nodiscard]] Text read(std::string_view prose) const;

  [[nodiscard]] size_t size() const { return words_.size(); }
  [[nodiscard]] const std::string& word(uint32_t number) const { return words_[number]; }

 private:
  std::deque<std::string> words_;  ///< a deque, as the keys below point into it
  std::unordered_map<std::string_view, uint32_t> numbers_;
};

}  // namespace logodds
