#include "core/align/multiple/word_distances.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace logodds {
namespace {

constexpr int kWordLength = 6;
constexpr std::array<std::string_view, 6> kWordClasses{"AGPSTZ", "ILMV", "NDQEBX", "RHK", "FWY", "C"};
constexpr uint32_t kWordCount = 6 * 6 * 6 * 6 * 6 * 6;

using WordClasses = std::array<uint8_t, kMostLetters>;

WordClasses wordClassesOf(Alphabet alphabet) {
  WordClasses classes{};
  for (size_t index = 0; index < kWordClasses.size(); ++index)
    for (const char letter : kWordClasses[index]) classes[codeOf(letter)] = index;
  for (int code = 0; !alphabet.isProtein() && code < alphabet.letterCount(); ++code)
    classes[code] = std::min(code, alphabet.residueCount()) % kWordClasses.size();
  return classes;
}

struct CountedWord {
  uint16_t word;
  int16_t count;
};
using CountedWords = std::vector<CountedWord>;

/// A number for each word, all 0 between uses.
struct WordIndex {
  std::vector<uint16_t> placeOf = std::vector<uint16_t>(kWordCount);
};

CountedWords countWords(std::span<const Code> sequence, const WordClasses& classes, WordIndex& index) {
  CountedWords words;
  words.reserve(sequence.size());
  for (size_t start = 0; start + kWordLength <= sequence.size(); ++start) {
    uint16_t word = 0;
    for (int offset = 0; offset < kWordLength; ++offset)
      word = word * kWordClasses.size() + classes[sequence[start + offset]];
    if (index.placeOf[word] == 0) {
      words.push_back({word, 0});
      index.placeOf[word] = words.size();
    }
    ++words[index.placeOf[word] - 1].count;
  }
  for (const CountedWord& counted : words) index.placeOf[counted.word] = 0;
  return words;
}

/// The word counts of several sequences side by side, so that one look-up serves them all.
class WordBlock {
 public:
  static constexpr size_t kSize = 32;
  using Counts = std::array<int16_t, kSize>;

  WordBlock(std::span<const CountedWords> members, WordIndex& index) : members_(members), index_(index) {
    for (size_t member = 0; member < members.size(); ++member)
      for (const auto [word, count] : members[member]) {
        if (index.placeOf[word] == 0) {
          index.placeOf[word] = counts_.size();
          counts_.emplace_back();
        }
        counts_[index.placeOf[word]][member] = count;
      }
  }
  ~WordBlock() {
    for (const CountedWords& words : members_)
      for (const CountedWord& counted : words) index_.placeOf[counted.word] = 0;
  }
  WordBlock(const WordBlock&) = delete;
  WordBlock& operator=(const WordBlock&) = delete;

  [[nodiscard]] Counts sharedWith(const CountedWords& words) const {
    Counts shared{};
    for (const auto [word, count] : words) {
      const Counts& theirs = counts_[index_.placeOf[word]];
#pragma GCC unroll 4
      for (size_t member = 0; member < kSize; ++member)
        shared[member] += theirs[member] < count ? theirs[member] : count;
    }
    return shared;
  }

 private:
  std::span<const CountedWords> members_;
  WordIndex& index_;
  std::vector<Counts> counts_{1};  ///< the first stands for every word that no member has
};

}  // namespace

DistanceTable wordDistances(std::span<const std::vector<Code>> sequences, Progress& progress,
                            Alphabet alphabet) {
  const WordClasses classes = wordClassesOf(alphabet);
  const size_t count = sequences.size();
  std::vector<CountedWords> words(count);
  parallelFor<WordIndex>(count, progress, [&](size_t row, WordIndex& index) {
    words[row] = countWords(sequences[row], classes, index);
  });

  DistanceTable distances(count);
  const size_t blocks = (count + WordBlock::kSize - 1) / WordBlock::kSize;
  progress.begin(Message::tr("Comparing the sequences"), static_cast<double>(blocks * (blocks + 1)) / 2);
  parallelFor<WordIndex>(blocks, progress, [&](size_t number, WordIndex& index) {
    const size_t first = number * WordBlock::kSize;
    const size_t end = std::min(count, first + WordBlock::kSize);
    const WordBlock block({&words[first], end - first}, index);
    for (size_t row = first + 1; row < count; ++row) {
      const WordBlock::Counts shared = block.sharedWith(words[row]);
      for (size_t member = first; member < std::min(end, row); ++member) {
        const int shorter = static_cast<int>(std::min(sequences[row].size(), sequences[member].size()));
        const int possible = std::max(1, shorter - (kWordLength - 1));
        distances.at(row, member) = static_cast<float>(3.0 * (possible - shared[member - first]) / possible);
      }
    }
    progress.advance(static_cast<double>(blocks - number));
  });
  return distances;
}

}  // namespace logodds
