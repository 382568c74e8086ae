#include <algorithm>
#include <bit>

#include "core/derive/clusters/cross_links.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/derive/clusters/cross_links_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kStripWords = kStripRows / 64;
constexpr hn::CappedTag<uint64_t, kStripWords> kWords;
using Words = hn::Vec<decltype(kWords)>;

/// A bit for each row of a strip.
struct alignas(64) RowBits : std::array<uint64_t, kStripWords> {
  void set(size_t row, uint64_t bit) { (*this)[row / 64] |= bit << row % 64; }
  [[nodiscard]] int get(size_t row) const { return static_cast<int>((*this)[row / 64] >> row % 64 & 1); }
};
/// A number for each row of a strip, by binary digit from the lowest.
using RowNumbers = std::vector<RowBits>;

HWY_INLINE Words majority(Words a, Words b, Words c) {
  return hn::OrAnd(hn::And(a, b), hn::Xor(a, b), c);
}

HWY_INLINE Words addCells(const uint64_t* masks, const uint32_t*& cells) {
  return hn::Load(kWords, masks + *cells++ * kStripWords);
}

/// A carry-save adder: adds the masks of 2^n cells to n binary digits, and returns the carry.
template <class... Lower>
HWY_INLINE Words addCells(const uint64_t* masks, const uint32_t*& cells, Words& digit, Lower&... lower) {
  const Words first = addCells(masks, cells, lower...);
  const Words second = addCells(masks, cells, lower...);
  const Words carry = majority(first, second, digit);
  digit = hn::Xor3(first, second, digit);
  return carry;
}

/// Neighbouring rows of a tree, as a mask for each column and symbol of the rows that have it.
class Strip {
 public:
  Strip(const Block& block, Method method, std::span<const uint32_t> rows)
      : method_(method), masks_(ListedLetters::cellOf(block.width, 0)), lengths_(rows.size()) {
    for (size_t row = 0; row < rows.size(); ++row) {
      const std::span<const Code> symbols = block.row(rows[row]);
      for (size_t column = 0; column < symbols.size(); ++column)
        masks_[ListedLetters::cellOf(column, symbols[column])].set(row, symbols[column] != kGapSymbol);
      lengths_[row] = letterCount(symbols);
    }
    identical_.resize(std::max<size_t>(kLowDigits, std::bit_width<size_t>(std::ranges::max(lengths_))));
  }

  /// Compares a row with all of the strip, and marks those that it links with at `threshold`.
  RowBits compare(std::span<const uint32_t> cells, int length, int threshold) {
    length_ = length;
    // The shorter row of a pair sets how many columns must be identical, so reaching either number will do.
    const RowBits* neededByStrip = neededAt(threshold).data();
    const int neededByRow = fewestIdentical(threshold, length, method_);
    const size_t digits = identical_.size();
    RowBits linked;
    for (size_t word = 0; word < kStripWords; word += hn::Lanes(kWords)) {
      countIdentical(cells, word);
      Words reachesStrip = hn::Set(kWords, ~uint64_t{0});
      Words reachesRow = reachesStrip;
      for (size_t digit = 0; digit < digits; ++digit) {
        const Words has = hn::Load(kWords, &identical_[digit][word]);
        reachesStrip = majority(has, hn::Not(hn::Load(kWords, &neededByStrip[digit][word])), reachesStrip);
        reachesRow = majority(has, hn::Set(kWords, (neededByRow >> digit & 1) - uint64_t{1}), reachesRow);
      }
      hn::Store(neededByRow >> digits ? reachesStrip : hn::Or(reachesStrip, reachesRow), kWords,
                &linked[word]);
    }
    return linked;
  }

  /// Between the row that was compared last and one of the strip.
  [[nodiscard]] int highestThreshold(size_t row) const {
    int identical = 0;
    for (size_t digit = 0; digit < identical_.size(); ++digit)
      identical |= identical_[digit].get(row) << digit;
    return highestLinkingThreshold({identical, std::min(length_, lengths_[row])}, method_);
  }

 private:
  static constexpr size_t kLowDigits = 4;
  static_assert(1 << kLowDigits == ListedLetters::kGroup);

  const RowNumbers& neededAt(int threshold) {
    RowNumbers& needed = needed_[threshold];
    if (!needed.empty()) return needed;
    needed.resize(identical_.size());
    for (size_t row = 0; row < lengths_.size(); ++row) {
      const int columns = fewestIdentical(threshold, lengths_[row], method_);
      for (size_t digit = 0; digit < needed.size(); ++digit) needed[digit].set(row, columns >> digit & 1);
    }
    return needed;
  }

  HWY_INLINE void countIdentical(std::span<const uint32_t> cells, size_t word) {
    const uint64_t* masks = &masks_[0][word];
    RowBits* const sums = identical_.data();
    const size_t digits = identical_.size();
    Words ones = hn::Zero(kWords), twos = ones, fours = ones, eights = ones;
    for (size_t digit = kLowDigits; digit < digits; ++digit) hn::Store(ones, kWords, &sums[digit][word]);
    for (const uint32_t *cell = cells.data(), *end = cell + cells.size(); cell < end;) {
      Words carry = addCells(masks, cell, eights, fours, twos, ones);
      for (size_t digit = kLowDigits; digit < digits; ++digit) {
        const Words before = hn::Load(kWords, &sums[digit][word]);
        hn::Store(hn::Xor(before, carry), kWords, &sums[digit][word]);
        carry = hn::And(before, carry);
      }
    }
    hn::Store(ones, kWords, &sums[0][word]);
    hn::Store(twos, kWords, &sums[1][word]);
    hn::Store(fours, kWords, &sums[2][word]);
    hn::Store(eights, kWords, &sums[3][word]);
  }

  Method method_;
  std::vector<RowBits> masks_;
  std::vector<int> lengths_;
  std::array<RowNumbers, 101> needed_;  ///< by threshold: fewestIdentical() of each row's length
  // Of the row that was compared last:
  RowNumbers identical_;
  int length_ = 0;
};

/// Up to which threshold a row is known to share a cluster with each row of a strip.
class KnownLinks {
 public:
  explicit KnownLinks(std::span<const uint8_t> stripLinks) : links_(stripLinks), known_(stripLinks.size()) {}

  [[nodiscard]] int with(size_t row) const { return known_[row]; }
  [[nodiscard]] int withAll() const { return lowest_; }

  /// Goes on to the next row of a tree, which shares the clusters of the one before up to `link`.
  void moveOn(uint8_t link) {
    if (link >= highest_) return;
    for (uint8_t& known : known_) known = std::min(known, link);
    highest_ = link;
    lowest_ = std::min(lowest_, link);
  }

  /// A link to one row reaches its neighbours too, as far as they share its clusters.
  void add(size_t row, uint8_t threshold) {
    known_[row] = threshold;
    for (size_t left = row; left > 0 && raise(left - 1, std::min(known_[left], links_[left]));) --left;
    for (size_t right = row + 1;
         right < known_.size() && raise(right, std::min(known_[right - 1], links_[right]));)
      ++right;
    highest_ = std::max(highest_, threshold);
    uint8_t lowest = threshold;
    for (const uint8_t known : known_) lowest = std::min(lowest, known);
    lowest_ = lowest;
  }

 private:
  bool raise(size_t row, uint8_t threshold) {
    if (known_[row] >= threshold) return false;
    known_[row] = threshold;
    return true;
  }

  std::span<const uint8_t> links_;
  std::vector<uint8_t> known_;
  uint8_t lowest_ = 0;
  uint8_t highest_ = 0;
};

}  // namespace

std::vector<PlaceLink> crossLinksKernel(const Block& block, Method method, const ClusterTree& listed,
                                        const ListedLetters& letters, const ClusterTree& other, size_t begin,
                                        Progress& progress) {
  const size_t rows = std::min(kStripRows, other.order.size() - begin);
  Strip strip(block, method, {&other.order[begin], rows});
  KnownLinks known({&other.links[begin], rows});
  std::vector<PlaceLink> found;
  for (uint32_t place = 0; place < listed.order.size(); ++place) {
    if (place % 64 == 0) progress.check();
    known.moveOn(listed.links[place]);
    if (known.withAll() == 100) continue;
    const RowBits linked = strip.compare(letters.cellsAt(place), letters.lengths[place], known.withAll() + 1);
    for (size_t word = 0; word < kStripWords; ++word) {
      for (uint64_t bits = linked[word]; bits != 0; bits &= bits - 1) {
        const size_t row = 64 * word + std::countr_zero(bits);
        if (row >= rows || known.with(row) == 100) continue;
        const int threshold = strip.highestThreshold(row);
        if (threshold <= known.with(row)) continue;
        found.push_back({place, static_cast<uint32_t>(listed.order.size() + begin + row), threshold});
        known.add(row, threshold);
      }
    }
  }
  return found;
}

}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(crossLinksKernel);

std::vector<PlaceLink> crossLinks(const Block& block, Method method, const ClusterTree& listed,
                                  const ListedLetters& letters, const ClusterTree& other, size_t begin,
                                  Progress& progress) {
  return HWY_DYNAMIC_DISPATCH(crossLinksKernel)(block, method, listed, letters, other, begin, progress);
}

}  // namespace logodds
#endif
