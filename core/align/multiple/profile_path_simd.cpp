#include <algorithm>
#include <bit>
#include <cmath>

#include "core/align/multiple/profile_path.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/multiple/profile_path_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Fills the table row by row. One profile runs down it, and the other across in striped order: each lane
/// holds one stretch of columns, so neighbouring vectors hold neighbouring cells.
///
/// Scores are fixed-point, so that the order of additions cannot matter, and cell (i, j) holds its score plus
/// (i + j) extension costs. Extending a gap is then free, and a gap across is a running maximum, whose start
/// in each lane is known from the sweep that made the row. So no row needs a second sweep.
class PathTable {
  static constexpr hn::CappedTag<int32_t, 16> d{};
  static constexpr hn::RebindToFloat<decltype(d)> floats{};
  using V = hn::Vec<decltype(d)>;
  static constexpr size_t kMostLanes = hn::MaxLanes(d);
  static constexpr size_t kMaskBytes = (kMostLanes + 7) / 8;
  static constexpr size_t kScanSteps = std::bit_width(kMostLanes - 1);
  static constexpr int32_t kImpossible = -(1 << 30);
  static constexpr size_t kTermsAtOnce = 4;

  /// What the traceback needs of each cell, one mask each.
  enum Bit : size_t { kGapIsBest, kAcrossBeatsDown, kDownExtends, kAcrossExtends, kBits };

  /// A residue of the row's column: its weight, and its scores against every column across.
  struct Term {
    float weight;
    const float* scores;
  };

 public:
  PathTable(const ColumnProfile& down, const ColumnProfile& across, bool swapped,
            const MultipleScoring& scoring, ScratchMemory& scratch)
      : down_(down),
        across_(across),
        swapped_(swapped),
        vectors_(across.columns.size() / hn::Lanes(d) + 1),
        width_(vectors_ * hn::Lanes(d)) {
    constexpr size_t kWholeRows = 4;
    constexpr size_t kFloatRows = 2 * kResidueCount + 1;
    constexpr size_t kMaskSlack = 8;
    const size_t rowBytes = (kWholeRows + kFloatRows) * width_ * sizeof(float);
    std::byte* memory = scratch.reserve(rowBytes + traceOffset(down.columns.size() + 1, 0) + kMaskSlack);
    paired_ = reinterpret_cast<int32_t*>(memory);
    gapsDown_ = paired_ + width_;
    openings_ = gapsDown_ + width_;
    closings_ = openings_ + width_;
    partialSums_ = reinterpret_cast<float*>(closings_ + width_);
    scores_ = partialSums_ + width_;
    trace_ = reinterpret_cast<uint8_t*>(memory + rowBytes);

    const double unit = unitFor(scoring);
    open_ = static_cast<float>(scoring.gaps.open * unit);
    extend_ = static_cast<int32_t>(scoring.gaps.extend * unit);
    float* weights = scores_ + kResidueCount * width_;
    stripeColumns(weights);
    scoreColumns(weights, scoring.scores, unit);
    for (size_t step = 0; step < shifts_.size(); ++step)
      for (size_t lane = 0; lane < kMostLanes; ++lane)
        shifts_[step][lane] = std::max(0, static_cast<int>(lane) - (1 << step));
  }

  void fill(Progress& progress) {
    std::fill_n(paired_, width_, kImpossible);
    std::fill_n(gapsDown_, width_, kImpossible);
    paired_[0] = 0;
    V gapAcross = hn::IfThenElse(hn::FirstN(d, 1), hn::Set(d, kImpossible), hn::Set(d, -openings_[0]));
    const size_t rows = down_.columns.size();
    for (size_t row = 0; row <= rows; ++row) {
      if (row % 256 == 0) progress.check();
      // The sweep past the last row only settles how the path ends, and any scores will do for it.
      const ColumnProfile::Column& column = down_.columns[std::min(row, rows - 1)];
      std::array<Term, kTermsAtOnce> terms;
      size_t count = 0;
      for (uint32_t left = column.present; left != 0; left &= left - 1) {
        if (count == kTermsAtOnce) {
          for (size_t at = 0; at < width_; at += hn::Lanes(d))
            hn::Store(sumAt(terms, at), floats, partialSums_ + at);
          terms[0] = {1, partialSums_};
          count = 1;
        }
        const int residue = std::countr_zero(left);
        terms[count++] = {column.residues[residue], scores_ + residue * width_};
      }
      gapAcross = count == 1   ? sweep(row, std::array{terms[0]}, gapAcross)
                  : count == 2 ? sweep(row, std::array{terms[0], terms[1]}, gapAcross)
                  : count == 3 ? sweep(row, std::array{terms[0], terms[1], terms[2]}, gapAcross)
                               : sweep(row, terms, gapAcross);
    }
  }

  [[nodiscard]] MergePath traceBack() const {
    const Take down = swapped_ ? Take::Second : Take::First;
    const Take across = swapped_ ? Take::First : Take::Second;
    size_t row = down_.columns.size();
    size_t lane = across_.columns.size() / vectors_;
    size_t vector = across_.columns.size() % vectors_;
    const auto isSet = [&](Bit bit) {
      return (trace_[traceOffset(row, vector) + bit * kMaskBytes + lane / 8] >> (lane % 8) & 1) != 0;
    };
    MergePath path;
    path.reserve(row + across_.columns.size());
    for (Take take = Take::Both; row + lane + vector > 0;) {
      if (take == Take::Both)
        take = !isSet(kGapIsBest) ? Take::Both : isSet(kAcrossBeatsDown) ? across : down;
      else if (!isSet(take == down ? kDownExtends : kAcrossExtends))
        take = Take::Both;
      path.push_back(take);
      if (take != across) --row;
      if (take != down && vector-- == 0) {
        vector = vectors_ - 1;
        --lane;
      }
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  /// The largest power of two that keeps every score within 2^29.
  [[nodiscard]] double unitFor(const MultipleScoring& scoring) const {
    double largest = 0;
    for (const ResidueVector& row : scoring.scores)
      for (const double score : row) largest = std::max(largest, std::abs(score));
    const auto rows = static_cast<double>(down_.columns.size() + 1);
    const auto columns = static_cast<double>(across_.columns.size() + 16);
    const double bound = std::min(rows, columns) * largest + (rows + columns) * scoring.gaps.extend +
                         4.0 * scoring.gaps.open + 1;
    return std::ldexp(1.0, 28 - std::ilogb(bound));
  }

  [[nodiscard]] int32_t costOf(float share) const {
    return static_cast<int32_t>(std::floor(open_ * share + 0.5F));
  }

  [[nodiscard]] int32_t openingCost(const ColumnProfile& profile, size_t column) const {
    return column < profile.columns.size() ? costOf(profile.openingShare(column)) - extend_ : 0;
  }

  /// For a gap that ends just before this column.
  [[nodiscard]] int32_t closingCost(const ColumnProfile& profile, size_t column) const {
    return column > 0 && column <= profile.columns.size() ? costOf(profile.closingShare(column - 1)) : 0;
  }

  [[nodiscard]] size_t traceOffset(size_t row, size_t vector) const {
    return (row * vectors_ + vector) * kBits * kMaskBytes;
  }

  void stripeColumns(float* weights) {
    std::fill_n(weights, kResidueCount * width_, 0.0F);
    size_t column = 0;
    for (size_t lane = 0; lane < hn::Lanes(d); ++lane)
      for (size_t at = lane; at < width_; at += hn::Lanes(d), ++column) {
        openings_[at] = openingCost(across_, column);
        closings_[at] = closingCost(across_, column);
        if (column >= across_.columns.size()) continue;
        const ColumnProfile::Column& source = across_.columns[column];
        for (uint32_t left = source.present; left != 0; left &= left - 1)
          weights[std::countr_zero(left) * width_ + at] = source.residues[std::countr_zero(left)];
      }
  }

  /// Each residue's score against each column across.
  void scoreColumns(const float* weights, const ResidueSquare& matrix, double unit) {
    for (int residue = 0; residue < kResidueCount; ++residue) {
      std::array<Term, kResidueCount> terms;
      for (int other = 0; other < kResidueCount; ++other)
        terms[other] = {
            static_cast<float>(unit * (swapped_ ? matrix[other][residue] : matrix[residue][other])),
            weights + other * width_};
      for (size_t at = 0; at < width_; at += hn::Lanes(d))
        hn::Store(sumAt(terms, at), floats, scores_ + residue * width_ + at);
    }
  }

  /// Not fused, as some instruction sets would then round differently.
  template <size_t kCount>
  static HWY_INLINE hn::Vec<decltype(floats)> sumAt(const std::array<Term, kCount>& terms, size_t at) {
    auto sum = hn::Mul(hn::Set(floats, terms[0].weight), hn::Load(floats, terms[0].scores + at));
#pragma GCC unroll 20
    for (size_t term = 1; term < kCount; ++term)
      sum = hn::Add(sum,
                    hn::Mul(hn::Set(floats, terms[term].weight), hn::Load(floats, terms[term].scores + at)));
    return sum;
  }

  /// Each lane gets the value from 2^step lanes below, or from the lowest.
  [[nodiscard]] HWY_INLINE V shifted(V values, size_t step) const {
    return hn::TableLookupLanes(values, hn::SetTableIndices(d, shifts_[step].data()));
  }

  [[nodiscard]] HWY_INLINE V fromLaneBelow(V values) const {
    return hn::IfThenElse(hn::FirstN(d, 1), hn::Set(d, kImpossible), shifted(values, 0));
  }

  /// Records the choices of `row` and replaces it by the next. `gapAcross` is the best gap across that enters
  /// each lane's stretch; the next row's is returned.
  template <size_t kCount>
  HWY_INLINE V sweep(size_t row, const std::array<Term, kCount> terms, V gapAcross) {
    // Local, or each stored mask would make the compiler read the members again.
    int32_t* paired = paired_;
    int32_t* gapsDown = gapsDown_;
    const int32_t* openings = openings_;
    const int32_t* closings = closings_;
    const size_t width = width_;
    uint8_t* trace = trace_ + traceOffset(row, 0);
    const V openingDown = hn::Set(d, openingCost(down_, row));
    const V closingDown = hn::Set(d, closingCost(down_, row));
    const V pairOffset = hn::Set(d, 2 * extend_);
    const V tieBreak = hn::Set(d, swapped_ ? 1 : 0);

    V nextPair = hn::Set(d, kImpossible);
    V nextGapAcross = nextPair;
    for (size_t at = 0; at < width; at += hn::Lanes(d), trace += kBits * kMaskBytes) {
      const V pair = hn::Load(d, paired + at);
      const V gapDown = hn::Load(d, gapsDown + at);
      const V openingAcross = hn::Load(d, openings + at);
      hn::Store(nextPair, d, paired + at);
      nextGapAcross = hn::Max(nextGapAcross, hn::Sub(nextPair, openingAcross));

      const V closedDown = hn::Sub(gapDown, closingDown);
      const V closedAcross = hn::Sub(gapAcross, hn::Load(d, closings + at));
      const V closed = hn::Max(closedDown, closedAcross);
      const V openedDown = hn::Sub(pair, openingDown);
      const V openedAcross = hn::Sub(pair, openingAcross);
      hn::StoreMaskBits(d, hn::Gt(closed, pair), trace + kGapIsBest * kMaskBytes);
      hn::StoreMaskBits(d, hn::Gt(hn::Add(closedAcross, tieBreak), closedDown),
                        trace + kAcrossBeatsDown * kMaskBytes);
      hn::StoreMaskBits(d, hn::Gt(gapDown, openedDown), trace + kDownExtends * kMaskBytes);
      hn::StoreMaskBits(d, hn::Gt(gapAcross, openedAcross), trace + kAcrossExtends * kMaskBytes);

      hn::Store(hn::Max(gapDown, openedDown), d, gapsDown + at);
      gapAcross = hn::Max(gapAcross, openedAcross);
      nextPair = hn::Add(hn::Max(pair, closed), hn::Add(hn::NearestInt(sumAt(terms, at)), pairOffset));
    }

    nextPair = fromLaneBelow(nextPair);
    hn::Store(nextPair, d, paired);
    nextGapAcross = fromLaneBelow(hn::Max(nextGapAcross, hn::Sub(nextPair, hn::Load(d, openings))));
    for (size_t step = 0; step != kScanSteps; ++step)
      nextGapAcross = hn::Max(nextGapAcross, shifted(nextGapAcross, step));
    return nextGapAcross;
  }

  const ColumnProfile& down_;
  const ColumnProfile& across_;
  bool swapped_;  ///< whether the second profile is the one that runs down
  size_t vectors_;
  size_t width_;
  float open_ = 0;
  int32_t extend_ = 0;
  int32_t* paired_ = nullptr;    ///< the row's best scores that end in a pair of columns
  int32_t* gapsDown_ = nullptr;  ///< and those that end in a column of `down_` alone
  int32_t* openings_ = nullptr;
  int32_t* closings_ = nullptr;
  float* partialSums_ = nullptr;
  float* scores_ = nullptr;
  uint8_t* trace_ = nullptr;
  std::array<std::array<int32_t, kMostLanes>, kScanSteps + 1> shifts_{};
};

MergePath bestPathHere(const ColumnProfile& first, const ColumnProfile& second,
                       const MultipleScoring& scoring, ScratchMemory& scratch, Progress& progress) {
  // A cell costs a product for each residue of its row, so the less varied profile runs down.
  const auto variety = [](const ColumnProfile& profile) {
    size_t residues = 0;
    for (const ColumnProfile::Column& column : profile.columns) residues += std::popcount(column.present);
    return residues;
  };
  const bool swapped = variety(second) * first.columns.size() < variety(first) * second.columns.size();
  PathTable table(swapped ? second : first, swapped ? first : second, swapped, scoring, scratch);
  table.fill(progress);
  return table.traceBack();
}

}  // namespace
}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(bestPathHere);

MergePath bestPath(const ColumnProfile& first, const ColumnProfile& second, const MultipleScoring& scoring,
                   ScratchMemory& scratch, Progress& progress) {
  return HWY_DYNAMIC_DISPATCH(bestPathHere)(first, second, scoring, scratch, progress);
}

}  // namespace logodds
#endif
