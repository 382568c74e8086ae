#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <deque>
#include <thread>

#include "core/align/multiple/profile_path.h"
#include "core/base/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/multiple/profile_path_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The same for all bands of a table.
struct PathProblem {
  const ColumnProfile& down;
  const ColumnProfile& across;
  bool swapped;  ///< whether the second profile is the one that runs down
  const MultipleScoring& scoring;
  double unit;
};

/// The largest power of two that keeps every score within 2^29.
double unitFor(const ColumnProfile& down, const ColumnProfile& across, const MultipleScoring& scoring) {
  double largest = 0;
  for (const ResidueVector& row : scoring.scores)
    for (const double score : row) largest = std::max(largest, std::abs(score));
  const auto rows = static_cast<double>(down.columns.size() + 1);
  const auto columns = static_cast<double>(across.columns.size() + 16);
  const double bound = std::min(rows, columns) * largest + (rows + columns) * scoring.gaps.extend +
                       4.0 * scoring.gaps.open + 1;
  return std::ldexp(1.0, 28 - std::ilogb(bound));
}

/// Fills a band of the table's columns row by row, a little behind the band to its left, so that each can
/// have a thread. One profile runs down the table, and the other across in striped order: each lane holds one
/// stretch of columns, so neighbouring vectors hold neighbouring cells.
///
/// Scores are fixed-point, so that the order of additions cannot matter, and cell (i, j) holds its score plus
/// (i + j) extension costs. Extending a gap is then free, and a gap across is a running maximum, whose start
/// in each lane is known from the sweep that made the row. So no row needs a second sweep.
class PathBand {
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

  /// What a row hands to the band on the right.
  struct Exit {
    int32_t pair = kImpossible;
    int32_t gapAcross = kImpossible;
  };

 public:
  /// Where a traceback stands.
  struct Place {
    size_t row = 0;
    size_t column = 0;
    Take take = Take::Both;
  };

  static size_t lanes() { return hn::Lanes(d); }

  static size_t bytesFor(const PathProblem& problem, size_t vectors) {
    constexpr size_t kLine = 64;  // also the slack that storing a mask needs
    const size_t rows = problem.down.columns.size() + 1;
    return (rowBytes(vectors) + rows * (sizeof(Exit) + vectors * kBits * kMaskBytes)) / kLine * kLine +
           2 * kLine;
  }

  PathBand(const PathProblem& problem, size_t vectors, const PathBand* left, std::byte* memory)
      : problem_(problem),
        down_(problem.down),
        across_(problem.across),
        swapped_(problem.swapped),
        left_(left),
        vectors_(vectors),
        width_(vectors_ * hn::Lanes(d)),
        firstColumn_(left ? left->firstColumn_ + left->width_ : 0) {
    paired_ = reinterpret_cast<int32_t*>(memory);
    gapsDown_ = paired_ + width_;
    openings_ = gapsDown_ + width_;
    closings_ = openings_ + width_;
    partialSums_ = reinterpret_cast<float*>(closings_ + width_);
    scores_ = partialSums_ + width_;
    exits_ = reinterpret_cast<Exit*>(memory + rowBytes(vectors));
    trace_ = reinterpret_cast<uint8_t*>(exits_ + down_.columns.size() + 1);
    open_ = static_cast<float>(problem.scoring.gaps.open * problem.unit);
    extend_ = static_cast<int32_t>(problem.scoring.gaps.extend * problem.unit);
    for (size_t step = 0; step < shifts_.size(); ++step)
      for (size_t lane = 0; lane < kMostLanes; ++lane)
        shifts_[step][lane] = std::max(0, static_cast<int>(lane) - (1 << step));
  }

  void fill(Progress& progress) {
    const ResidueSquare& matrix = problem_.scoring.scores;
    // Sums are unrolled for DNA, protein and the largest alphabet. Beyond its size, a matrix is 0.
    if (matrix.size() <= 4)
      scoreColumns<4>(matrix, problem_.unit);
    else if (matrix.size() <= kResidueCount)
      scoreColumns<kResidueCount>(matrix, problem_.unit);
    else
      scoreColumns<kMostResidues>(matrix, problem_.unit);
    std::fill_n(paired_, width_, kImpossible);
    std::fill_n(gapsDown_, width_, kImpossible);
    if (!left_) paired_[0] = 0;
    V gapAcross = hn::IfThenElse(hn::FirstN(d, left_ ? 0 : 1), hn::Set(d, kImpossible),
                                 hn::Set(d, -openingCost(across_, 0)));
    const size_t rows = down_.columns.size() + 1;
    constexpr size_t kRowsAtOnce = 16;
    for (size_t row = 0; row < rows; row += kRowsAtOnce) {
      rowsDone_.store(row, std::memory_order_release);
      progress.check();
      if (left_) left_->waitForRows(row + kRowsAtOnce, progress);
      gapAcross = fillRows(row, std::min(row + kRowsAtOnce, rows), gapAcross);
    }
    rowsDone_ = SIZE_MAX;
  }

  /// Adds to `path`, last step first, until it leaves the band or reaches the table's corner.
  void traceBack(Place& place, MergePath& path) const {
    const Take down = swapped_ ? Take::Second : Take::First;
    const Take across = swapped_ ? Take::First : Take::Second;
    size_t row = place.row;
    size_t lane = (place.column - firstColumn_) / vectors_;
    size_t vector = (place.column - firstColumn_) % vectors_;
    const auto isSet = [&](Bit bit) {
      return (trace_[traceOffset(row, vector) + bit * kMaskBytes + lane / 8] >> (lane % 8) & 1) != 0;
    };
    Take take = place.take;
    while (lane != SIZE_MAX && firstColumn_ + row + lane + vector > 0) {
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
    place = {row, firstColumn_ - 1, take};
  }

 private:
  static size_t rowBytes(size_t vectors) {
    constexpr size_t kWholeRows = 4;
    constexpr size_t kFloatRows = 2 * kMostResidues + 1;
    return (kWholeRows + kFloatRows) * vectors * hn::Lanes(d) * sizeof(float);
  }

  void waitForRows(size_t rows, Progress& progress) const {
    const auto isFilled = [&] { return rowsDone_.load(std::memory_order_acquire) >= rows; };
    while (!isFilled() && !waitBriefly(isFilled)) {
      progress.check();
      std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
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
    size_t column = firstColumn_;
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
  template <size_t kCount>
  void scoreColumns(const ResidueSquare& matrix, double unit) {
    float* weights = scores_ + kCount * width_;
    std::fill_n(weights, kCount * width_, 0.0F);
    stripeColumns(weights);
    for (size_t residue = 0; residue < matrix.size(); ++residue) {
      std::array<Term, kCount> terms;
      for (size_t other = 0; other < kCount; ++other)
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

  [[nodiscard]] HWY_INLINE V fromLaneBelow(V values, int32_t lowest) const {
    return hn::IfThenElse(hn::FirstN(d, 1), hn::Set(d, lowest), shifted(values, 0));
  }

  static HWY_INLINE int32_t highestLane(V values) { return hn::GetLane(hn::Reverse(d, values)); }

  /// Apart from `fill`, whose calls would make the compiler keep `gapAcross` in memory.
  HWY_NOINLINE V fillRows(size_t firstRow, size_t endRow, V gapAcross) {
    for (size_t row = firstRow; row < endRow; ++row) {
      // The sweep past the last row only settles how the path ends, and any scores will do for it.
      const ColumnProfile::Column& column = down_.columns[std::min(row, down_.columns.size() - 1)];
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
    return gapAcross;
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

    const Exit entry = left_ ? left_->exits_[row] : Exit();
    const V entering = fromLaneBelow(nextPair, entry.pair);
    hn::Store(entering, d, paired);
    const V opened = hn::Max(nextGapAcross, hn::Sub(entering, hn::Load(d, openings)));
    nextGapAcross = fromLaneBelow(opened, entry.gapAcross);
    for (size_t step = 0; step != kScanSteps; ++step)
      nextGapAcross = hn::Max(nextGapAcross, shifted(nextGapAcross, step));
    if (firstColumn_ + width <= across_.columns.size())
      exits_[row] = {highestLane(nextPair), highestLane(hn::Max(nextGapAcross, opened))};
    return nextGapAcross;
  }

  const PathProblem& problem_;
  const ColumnProfile& down_;
  const ColumnProfile& across_;
  bool swapped_;
  const PathBand* left_;
  size_t vectors_;
  size_t width_;
  size_t firstColumn_;
  float open_ = 0;
  int32_t extend_ = 0;
  int32_t* paired_ = nullptr;    ///< the row's best scores that end in a pair of columns
  int32_t* gapsDown_ = nullptr;  ///< and those that end in a column of `down_` alone
  int32_t* openings_ = nullptr;
  int32_t* closings_ = nullptr;
  float* partialSums_ = nullptr;
  float* scores_ = nullptr;
  Exit* exits_ = nullptr;
  uint8_t* trace_ = nullptr;
  std::array<std::array<int32_t, kMostLanes>, kScanSteps + 1> shifts_{};
  alignas(128) std::atomic<size_t> rowsDone_ = 0;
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
  const ColumnProfile& down = swapped ? second : first;
  const ColumnProfile& across = swapped ? first : second;
  const PathProblem problem{down, across, swapped, scoring, unitFor(down, across, scoring)};

  constexpr size_t kNarrowestBand = 192;
  const size_t wanted = std::clamp<size_t>(across.columns.size() / kNarrowestBand, 1, availableThreads());
  const size_t vectors = across.columns.size() / (wanted * PathBand::lanes()) + 1;
  const size_t count = across.columns.size() / (vectors * PathBand::lanes()) + 1;
  const size_t bytes = PathBand::bytesFor(problem, vectors);
  std::byte* memory = scratch.reserve(count * bytes);
  std::deque<PathBand> bands;
  for (size_t band = 0; band < count; ++band)
    bands.emplace_back(problem, vectors, band > 0 ? &bands.back() : nullptr, memory + band * bytes);
  parallelFor(count, progress, [&](size_t band) { bands[band].fill(progress); });

  MergePath path;
  path.reserve(down.columns.size() + across.columns.size());
  PathBand::Place place{down.columns.size(), across.columns.size()};
  for (size_t band = count; band-- > 0;) bands[band].traceBack(place, path);
  std::ranges::reverse(path);
  return path;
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
