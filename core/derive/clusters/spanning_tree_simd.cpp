#include <algorithm>
#include <hwy/aligned_allocator.h>

#include "core/derive/clusters/spanning_tree.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/derive/clusters/spanning_tree_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kWidestVector = 64;
constexpr size_t kTileRows = 4 * kWidestVector;
constexpr size_t kMostInAByte = 255;
// A candidate is its link and its place in one number, so that one maximum finds the next row.
constexpr int kPlaceBits = 24;
static_assert(kMostFamilyRows < 1 << kPlaceBits);

/// The rows that are not yet in the tree. They lie in tiles, column by column, so that a vector compares
/// one letter of the newest row with that of many rows. The last row fills the place of one that leaves.
class Outsiders {
 public:
  Outsiders(const Block& block, std::span<const uint32_t> rows, int slack)
      : block_(block),
        slack_(slack),
        count_(rows.size()),
        tileRows_(std::min(kTileRows, hwy::RoundUpTo(count_, kWidestVector))),
        rows_(rows.begin(), rows.end()),
        lengths_(hwy::RoundUpTo(count_, tileRows_), 1),
        links_(lengths_.size()),
        cells_(hwy::AllocateAligned<Code>(lengths_.size() * block.width)),
        offsets_(block.width),
        letters_(block.width) {
    std::fill_n(cells_.get(), lengths_.size() * block.width, kGapSymbol);
    for (size_t place = 0; place < count_; ++place) {
      put(place);
      lengths_[place] = letterCount(block.row(rows_[place]));
    }
  }

  [[nodiscard]] bool empty() const { return count_ == 0; }

  /// Moves the row at `place` into the tree, and returns the place of the row that is now nearest to it.
  size_t admit(size_t place, ClusterTree& tree) {
    tree.order.push_back(rows_[place]);
    tree.links.push_back(links_[place]);
    listLetters(rows_[place]);
    --count_;
    rows_[place] = rows_[count_];
    lengths_[place] = lengths_[count_];
    links_[place] = links_[count_];
    put(place);

    int32_t best = 0;
    for (size_t first = 0; first < count_; first += tileRows_) best = std::max(best, compareTile(first));
    return best & ((1 << kPlaceBits) - 1);
  }

 private:
  void put(size_t place) {
    const size_t stride = tileRows_;
    Code* cell = &cells_[place / stride * stride * block_.width + place % stride];
    for (const Code symbol : block_.row(rows_[place])) {
      *cell = symbol;
      cell += stride;
    }
  }

  /// Gaps match nothing, so their columns are never visited.
  void listLetters(size_t row) {
    const size_t stride = tileRows_;
    size_t* offsets = offsets_.data();
    Code* letters = letters_.data();
    size_t length = 0;
    size_t offset = 0;
    for (const Code symbol : block_.row(row)) {
      offsets[length] = offset;
      letters[length] = symbol;
      length += symbol != kGapSymbol;
      offset += stride;
    }
    length_ = length;
  }

  void countMatches(const Code* tile, size_t rows, size_t begin, size_t end, uint8_t* matches) const {
    const hn::CappedTag<uint8_t, kWidestVector> bytes;
    const size_t lanes = hn::Lanes(bytes);
    const auto step = [&](auto counts, auto letter, const Code* cells) HWY_ATTR {
      return hn::Sub(counts, hn::VecFromMask(bytes, hn::Eq(letter, hn::Load(bytes, cells))));
    };
    size_t row = 0;
    for (; row + 3 * lanes < rows; row += 4 * lanes) {
      auto a = hn::Zero(bytes), b = a, c = a, d = a;
      for (size_t index = begin; index < end; ++index) {
        const auto letter = hn::Set(bytes, letters_[index]);
        const Code* cells = tile + offsets_[index] + row;
        a = step(a, letter, cells);
        b = step(b, letter, cells + lanes);
        c = step(c, letter, cells + 2 * lanes);
        d = step(d, letter, cells + 3 * lanes);
      }
      hn::Store(a, bytes, matches + row);
      hn::Store(b, bytes, matches + row + lanes);
      hn::Store(c, bytes, matches + row + 2 * lanes);
      hn::Store(d, bytes, matches + row + 3 * lanes);
    }
    for (; row < rows; row += lanes) {
      auto counts = hn::Zero(bytes);
      for (size_t index = begin; index < end; ++index)
        counts = step(counts, hn::Set(bytes, letters_[index]), tile + offsets_[index] + row);
      hn::Store(counts, bytes, matches + row);
    }
  }

  /// Raises the links of a tile's rows by their identity with the newest row. Returns its best candidate.
  int32_t compareTile(size_t first) {
    const hn::CappedTag<int32_t, kWidestVector / 4> ints;
    const hn::Rebind<uint8_t, decltype(ints)> bytes;
    const hn::Rebind<float, decltype(ints)> floats;
    const size_t lanes = hn::Lanes(ints);
    const size_t rows = std::min(tileRows_, count_ - first);

    HWY_ALIGN_MAX uint8_t matches[kTileRows];
    HWY_ALIGN_MAX int32_t identical[kTileRows];
    for (size_t begin = 0; begin < length_; begin += kMostInAByte) {
      countMatches(&cells_[first * block_.width], rows, begin, std::min(length_, begin + kMostInAByte),
                   matches);
      for (size_t row = 0; row < rows; row += lanes) {
        const auto before = begin == 0 ? hn::Zero(ints) : hn::Load(ints, identical + row);
        hn::Store(hn::Add(before, hn::PromoteTo(ints, hn::LoadU(bytes, matches + row))), ints,
                  identical + row);
      }
    }

    const auto hundred = hn::Set(ints, 100);
    const auto slack = hn::Set(ints, slack_);
    const auto length = hn::Set(ints, length_);
    const auto count = hn::Set(ints, count_);
    const int32_t* lengths = &lengths_[first];
    int32_t* links = &links_[first];
    auto place = hn::Iota(ints, first);
    auto best = hn::Zero(ints);
    for (size_t row = 0; row < rows; row += lanes, place = hn::Add(place, hn::Set(ints, lanes))) {
      const auto dividend = hn::Add(hn::Mul(hn::Load(ints, identical + row), hundred), slack);
      const auto divisor = hn::Min(length, hn::LoadU(ints, lengths + row));
      // There is no integer division. The nearest whole number is the quotient, or one too many.
      auto link = hn::NearestInt(hn::Div(hn::ConvertTo(floats, dividend), hn::ConvertTo(floats, divisor)));
      link = hn::Add(link, hn::VecFromMask(ints, hn::Gt(hn::Mul(link, divisor), dividend)));
      link = hn::Max(hn::Min(link, hundred), hn::LoadU(ints, links + row));
      hn::StoreU(link, ints, links + row);
      const auto candidate = hn::Or(hn::ShiftLeft<kPlaceBits>(link), place);
      best = hn::Max(best, hn::IfThenElseZero(hn::Lt(place, count), candidate));
    }
    return hn::GetLane(hn::MaxOfLanes(ints, best));
  }

  const Block& block_;
  int slack_;
  size_t count_;
  size_t tileRows_;
  // By place:
  std::vector<uint32_t> rows_;
  std::vector<int32_t> lengths_;
  std::vector<int32_t> links_;
  hwy::AlignedFreeUniquePtr<Code[]> cells_;
  // The letters of the newest row in the tree:
  std::vector<size_t> offsets_;
  std::vector<Code> letters_;
  size_t length_ = 0;
};

}  // namespace

ClusterTree growTreeWithPrim(const Block& block, std::span<const uint32_t> rows, int slack,
                             Progress& progress) {
  ClusterTree tree;
  tree.order.reserve(rows.size());
  tree.links.reserve(rows.size());
  Outsiders outsiders(block, rows, slack);
  for (size_t nearest = 0; !outsiders.empty(); nearest = outsiders.admit(nearest, tree)) progress.check();
  return tree;
}

}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(growTreeWithPrim);

ClusterTree growSpanningTree(const Block& block, std::span<const uint32_t> rows, int slack,
                             Progress& progress) {
  return HWY_DYNAMIC_DISPATCH(growTreeWithPrim)(block, rows, slack, progress);
}

}  // namespace logodds
#endif
