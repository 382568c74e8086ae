#include "core/align/pairwise/lane_scores.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/align/pairwise/lane_scores_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace logodds::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR && !HWY_HAVE_SCALABLE

// Each column of a strip keeps two vectors in registers, of which x86 has 16 before AVX-512.
constexpr size_t kStripColumns = HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3 ? 4 : 12;

constexpr size_t kSquare = 16;
/// Fills a lane beyond its sequence's end.
constexpr Code kPadding = 31;

/// Writes the first `width` codes of kSquare subjects column after column, `stride` apart.
void transposeSubjects(const CodeSpan* subjects, size_t width, Code* columns, size_t stride) {
  constexpr hn::Full128<Code> d;
  for (size_t first = 0; first < width; first += kSquare) {
    hn::Vec<decltype(d)> rows[kSquare], mixed[kSquare];
#pragma GCC unroll 16
    for (size_t lane = 0; lane < kSquare; ++lane) {
      const CodeSpan subject = subjects[lane];
      if (first + kSquare <= subject.size()) {
        rows[lane] = hn::LoadU(d, &subject[first]);
        continue;
      }
      std::array<Code, kSquare> end;
      end.fill(kPadding);
      if (first < subject.size())
        std::copy_n(&subject[first], (subject.size() - first) % kSquare, end.begin());
      rows[lane] = hn::LoadU(d, end.data());
    }
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
#pragma GCC unroll 8
      for (size_t pair = 0; pair < kSquare / 2; ++pair) {
        mixed[2 * pair] = hn::InterleaveLower(d, rows[pair], rows[pair + kSquare / 2]);
        mixed[2 * pair + 1] = hn::InterleaveUpper(d, rows[pair], rows[pair + kSquare / 2]);
      }
#pragma GCC unroll 16
      for (size_t row = 0; row < kSquare; ++row) rows[row] = mixed[row];
    }
#pragma GCC unroll 16
    for (size_t column = 0; column < kSquare; ++column)
      hn::Store(rows[column], d, columns + (first + column) * stride);
  }
}

/// With the whole range, scores are stored less the type's lowest value, so saturation is the local
/// alignment's floor of zero. With the upper half they are stored as they are, which leaves room below the
/// floor, and two of a cell's four sums need not saturate. Processors have fewer units for those that do.
enum class Range { Whole, UpperHalf };

template <class T, Range kRange>
class LanePass {
  using D = hn::CappedTag<T, Subjects::kBatchSize / sizeof(T)>;
  using V = hn::Vec<D>;
  using Bytes = hn::Repartition<int8_t, D>;
  static constexpr D d{};
  static constexpr Bytes bytes{};
  static constexpr T kZero = kRange == Range::Whole ? std::numeric_limits<T>::min() : 0;
  static constexpr T kOverflow = std::numeric_limits<T>::max();
  /// A byte shuffle reads 16 bytes, so a row of scores is looked up in this many pieces.
  static constexpr size_t kPieces = NarrowRows::kRowSize * sizeof(T) / 16;
  using Selector = std::array<hn::Vec<Bytes>, kPieces>;

 public:
  static constexpr size_t kLanes = hn::MaxLanes(d);

  /// For the subjects from `firstLane` on.
  LanePass(std::span<const CodeSpan> subjects, size_t firstLane, GapCosts gaps)
      : firstLane_(firstLane), gaps_(gaps) {
    for (size_t lane = 0; lane < kLanes && firstLane + lane < subjects.size(); ++lane) {
      subjects_[lane] = subjects[firstLane + lane];
      lengths_[lane] = static_cast<int>(subjects_[lane].size());
    }
    longest_ = std::ranges::max(lengths_);
  }

  LaneTables fillTables(const LaneQuery& query, ScratchMemory& scratch) {
    constexpr size_t kColumns = LaneTables::kStripColumns;
    BatchScores scores;
    scores.fill(kUnscored);
    tasks_.push_back({&query, &scores});
    const size_t strips = (longest_ + kColumns - 1) / kColumns, cells = query.query.length() * kColumns;
    T* const tables = prepare(query.query.length(), strips * (cells + 1), scratch);
    for (size_t strip = 0; strip < strips; ++strip) {
      T* const table = tables + strip * (cells + 1) * kLanes;
      sweepStrip<kColumns, true>(strip * kColumns, table);
      hn::Store(hn::Load(d, tasks_[0].best), d, table + cells * kLanes);
    }
    return {reinterpret_cast<const std::byte*>(tables), kLanes};
  }

  /// False if a lane overflows.
  bool runWindows(const LaneQuery& query, std::span<BatchScores> windows, ScratchMemory& scratch,
                  Progress& progress) {
    if (!query.rows->as<T>()) return false;
    BatchScores unknown;
    unknown.fill(kUnscored);
    tasks_.push_back({&query, &unknown});
    prepare(query.query.length(), 0, scratch);
    T* const best = tasks_[0].best;
    for (int first = 0; first < longest_; first += kWindowColumns) {
      sweep(first, std::min<int>(first + kWindowColumns, longest_), progress);
      if (!hn::AllFalse(d, hn::Eq(hn::Load(d, best), hn::Set(d, kOverflow)))) return false;
      unpack(best, windows[first / kWindowColumns].data() + firstLane_);
      hn::Store(hn::Set(d, kZero), d, best);
    }
    return true;
  }

  void run(std::span<const LaneQuery> queries, std::span<BatchScores> scores, ScratchMemory& scratch,
           Progress& progress) {
    size_t rows = 0;
    tasks_.reserve(queries.size());
    for (size_t index = 0; index < queries.size(); ++index) {
      if (!queries[index].rows->as<T>() || !isWorthwhile(scores[index])) continue;
      tasks_.push_back({&queries[index], &scores[index]});
      rows += queries[index].query.length();
    }
    if (tasks_.empty()) return;
    prepare(rows, 0, scratch);
    sweep(0, longest_, progress);
    for (const Task& task : tasks_) unpack(task.best, task.scores->data() + firstLane_);
  }

 private:
  static constexpr size_t kColumnCodes = std::max(kLanes, kSquare);

  struct Task {
    const LaneQuery* query;
    BatchScores* scores;
    T* best = nullptr;  ///< a vector, followed by two for each row: H and E left of the strip
  };

  /// A vector of cells costs about as much as two of a single pair, and as four with 512 bits.
  [[nodiscard]] bool isWorthwhile(const BatchScores& scores) const {
    const int* known = scores.data() + firstLane_;
    int wanted = 0;
    for (size_t lane = 0; lane < kLanes; ++lane)
      wanted += lengths_[lane] & -static_cast<int>(known[lane] == kUnscored);
    return wanted > longest_ * static_cast<int>(sizeof(V) / 16);
  }

  // These two are written without branches, for the compiler to vectorise.
  /// Lanes with nothing to find start as overflowed, so that the others alone decide when to stop.
  static void pack(const int* HWY_RESTRICT scores, T* HWY_RESTRICT best) {
    for (size_t lane = 0; lane < kLanes; ++lane) best[lane] = scores[lane] == kUnscored ? kZero : kOverflow;
  }
  static void unpack(const T* HWY_RESTRICT best, int* HWY_RESTRICT scores) {
    for (size_t lane = 0; lane < kLanes; ++lane)
      scores[lane] = std::max(scores[lane], best[lane] == kOverflow ? kUnscored : best[lane] - kZero);
  }

  /// Returns room for `spare` more vectors.
  T* prepare(size_t rows, size_t spare, ScratchMemory& scratch) {
    const size_t columnBytes = (longest_ / kSquare + 1) * kSquare * kColumnCodes;
    std::byte* memory = scratch.reserve(columnBytes + (2 * rows + tasks_.size() + spare) * sizeof(V));
    columns_ = reinterpret_cast<Code*>(memory);
    for (size_t lane = 0; lane < kLanes; lane += kSquare)
      transposeSubjects(&subjects_[lane], longest_, columns_ + lane, kColumnCodes);
    T* next = reinterpret_cast<T*>(memory + columnBytes);
    for (Task& task : tasks_) {
      const Query& query = task.query->query;
      task.best = next;
      for (size_t vector = 0; vector <= 2 * query.length(); ++vector, next += kLanes)
        hn::Store(hn::Set(d, kZero), d, next);
      pack(task.scores->data() + firstLane_, task.best);
      if (!query.profile.empty()) continue;
      matrix_ = task.query->rows->template as<T>();
      matrixLetters_ |= task.query->letters;
    }
    return next;
  }

  [[nodiscard]] Selector selectorOf(size_t column) const {
    const Code* codes = columns_ + column * kColumnCodes;
    hn::Vec<Bytes> offsets;
    if constexpr (sizeof(T) == 1) {
      offsets = hn::BitCast(bytes, hn::LoadU(hn::Rebind<Code, D>(), codes));
    } else {
      const V wide = hn::PromoteTo(d, hn::LoadU(hn::Rebind<Code, D>(), codes));
      offsets = hn::BitCast(bytes, hn::Add(hn::Mul(wide, hn::Set(d, 0x0202)), hn::Set(d, 0x0100)));
    }
    Selector selector{};  // with braces, as on Arm the constructor of std::array is built for no vectors
    for (auto& piece : selector) {  // a negative offset selects 0
      piece = hn::Or(offsets, hn::VecFromMask(bytes, hn::Gt(offsets, hn::Set(bytes, 15))));
      offsets = hn::Sub(offsets, hn::Set(bytes, 16));
    }
    return selector;
  }

  static HWY_INLINE V lookUp(const T* row, const Selector& selector) {
    const auto* pieces = reinterpret_cast<const int8_t*>(row);
    auto found = hn::TableLookupBytesOr0(hn::LoadDup128(bytes, pieces), selector[0]);
#pragma GCC unroll 4
    for (size_t piece = 1; piece < kPieces; ++piece)
      found =
          hn::Or(found, hn::TableLookupBytesOr0(hn::LoadDup128(bytes, pieces + 16 * piece), selector[piece]));
    return hn::BitCast(d, found);
  }

  /// A matrix has few rows, so its scores for the strip are looked up once for all queries.
  struct TabledScores {
    const V* table;
    const Code* letters;
    [[nodiscard]] HWY_INLINE const V* row(size_t position) const {
      return table + letters[position] * kStripColumns;
    }
    HWY_INLINE V at(const V* row, size_t column) const { return row[column]; }
  };
  struct ProfileScores {
    const T* rows;
    const Selector* selectors;
    [[nodiscard]] HWY_INLINE const T* row(size_t position) const {
      return rows + position * NarrowRows::kRowSize;
    }
    HWY_INLINE V at(const T* row, size_t column) const { return lookUp(row, selectors[column]); }
  };

  void sweep(size_t column, size_t end, Progress& progress) {
    end += end % 2;
    for (; column + kStripColumns <= end; column += kStripColumns) {
      progress.check();
      sweepStrip<kStripColumns>(column);
    }
    for (; column + 4 <= end; column += 4) sweepStrip<4>(column);
    if (column < end) sweepStrip<2>(column);
  }

  template <size_t kColumns, bool kKeepsCells = false>
  void sweepStrip(size_t firstColumn, T* cells = nullptr) {
    static_assert(kColumns <= kStripColumns);
    Selector selectors[kColumns]{};
    for (size_t column = 0; column < kColumns; ++column) selectors[column] = selectorOf(firstColumn + column);
    V table[kMostLetters * kStripColumns];
    for (size_t letter = 0; letter < kMostLetters; ++letter) {
      if (!(matrixLetters_ >> letter & 1)) continue;
#pragma GCC unroll 12
      for (size_t column = 0; column < kColumns; ++column)
        table[letter * kStripColumns + column] =
            lookUp(matrix_ + letter * NarrowRows::kRowSize, selectors[column]);
    }
    for (const Task& task : tasks_) {
      if (hn::AllTrue(d, hn::Eq(hn::Load(d, task.best), hn::Set(d, kOverflow)))) continue;
      const Query& query = task.query->query;
      if (query.profile.empty())
        recur<kColumns, kKeepsCells>(TabledScores{table, query.residues.data()}, query.length(), task.best,
                                     cells);
      else
        recur<kColumns, kKeepsCells>(ProfileScores{task.query->rows->template as<T>(), selectors},
                                     query.length(), task.best, cells);
    }
  }

  /// Never below the floor.
  static HWY_INLINE V opening(V score, V cost) {
    if constexpr (kRange == Range::Whole) return hn::SaturatedSub(score, cost);
    constexpr hn::RebindToUnsigned<D> positive;
    return hn::BitCast(d, hn::SaturatedSub(hn::BitCast(positive, score), hn::BitCast(positive, cost)));
  }
  static HWY_INLINE V extending(V gap, V cost) {
    return kRange == Range::Whole ? hn::SaturatedSub(gap, cost) : hn::Sub(gap, cost);
  }

  /// Gotoh's recurrence down one strip. Gaps open from max(diagonal, F), leaving E out: a gap down that
  /// follows a gap across scores the same in the other order, and a cell then waits for two operations of
  /// its left neighbour and not three.
  template <size_t kColumns, bool kKeepsCells, class Scores>
  HWY_NOINLINE void recur(Scores scores, size_t rows, T* HWY_RESTRICT state, T* HWY_RESTRICT cells) const {
    const V first = hn::Set(d, static_cast<T>(gaps_.open + gaps_.extend));
    const V next = hn::Set(d, static_cast<T>(gaps_.extend));
    V best[2] = {hn::Load(d, state), hn::Load(d, state)};  // so that a maximum does not wait for the last
    V diagonal[kColumns];
    V down[kColumns];
#pragma GCC unroll 12
    for (size_t column = 0; column < kColumns; ++column) diagonal[column] = down[column] = hn::Set(d, kZero);
    T* edge = state + kLanes;
#pragma GCC unroll 2
    for (size_t position = 0; position < rows; ++position, edge += 2 * kLanes) {
      const auto* row = scores.row(position);
      V left = hn::Load(d, edge);
      V across = hn::Load(d, edge + kLanes);
#pragma GCC unroll 12
      for (size_t column = 0; column < kColumns; ++column) {
        const V match = hn::SaturatedAdd(diagonal[column], scores.at(row, column));
        best[column % 2] = hn::Max(best[column % 2], match);
        const V matchOrDown = hn::Max(match, down[column]);
        diagonal[column] = left;
        left = hn::Max(matchOrDown, across);
        if constexpr (kKeepsCells) hn::Store(left, d, cells + (position * kColumns + column) * kLanes);
        const V opened = opening(matchOrDown, first);
        across = hn::Max(extending(across, next), opened);
        down[column] = hn::Max(extending(down[column], next), opened);
      }
      hn::Store(left, d, edge);
      hn::Store(across, d, edge + kLanes);
    }
    hn::Store(hn::Max(best[0], best[1]), d, state);
  }

  size_t firstLane_;
  GapCosts gaps_;
  std::array<CodeSpan, kColumnCodes> subjects_;
  int longest_ = 0;
  Code* columns_ = nullptr;
  std::array<int, kLanes> lengths_{};
  std::vector<Task> tasks_;
  const T* matrix_ = nullptr;
  uint32_t matrixLetters_ = 0;
};

/// The narrowest lanes that were worth trying for these scores.
LaneWidth widthFor(std::span<const BatchScores> scores, const LaneScratch& last) {
  const int beyondByte = !last.redoes && last.narrowest == LaneWidth::Bits8 ? kUnscored : UINT8_MAX;
  size_t beyond7Bits = 0, mostlyBeyond8Bits = 0;
  for (const BatchScores& ofQuery : scores) {
    unsigned beyond7 = 0, beyond8 = 0;
    for (const int score : ofQuery) {
      beyond7 += static_cast<unsigned>(score) >= INT8_MAX;  // kUnscored too
      beyond8 += score >= UINT8_MAX || score == beyondByte;
    }
    beyond7Bits += beyond7;
    mostlyBeyond8Bits += (last.redoes ? 4 : 2) * beyond8 > ofQuery.size();
  }
  if (3 * mostlyBeyond8Bits > 2 * scores.size()) return LaneWidth::Bits15;
  return 2 * beyond7Bits > scores.size() ? LaneWidth::Bits8 : LaneWidth::Bits7;
}

void scoreLanesHere(std::span<const LaneQuery> queries, std::span<const CodeSpan> subjects, GapCosts gaps,
                    std::span<BatchScores> scores, LaneScratch& scratch, Progress& progress) {
  using Bits7 = LanePass<int8_t, Range::UpperHalf>;
  using Bits8 = LanePass<int8_t, Range::Whole>;
  using Bits15 = LanePass<int16_t, Range::UpperHalf>;
  if (scratch.narrowest == LaneWidth::Bits7)
    for (size_t lane = 0; lane < Subjects::kBatchSize; lane += Bits7::kLanes)
      Bits7(subjects, lane, gaps).run(queries, scores, scratch.memory, progress);
  if (scratch.narrowest == LaneWidth::Bits8)
    for (size_t lane = 0; lane < Subjects::kBatchSize; lane += Bits8::kLanes)
      Bits8(subjects, lane, gaps).run(queries, scores, scratch.memory, progress);
  if (scratch.narrowest == LaneWidth::Bits15 || scratch.redoes)
    for (size_t lane = 0; lane < Subjects::kBatchSize; lane += Bits15::kLanes)
      Bits15(subjects, lane, gaps).run(queries, scores, scratch.memory, progress);
  scratch.narrowest = widthFor(scores, scratch);
}

bool scoreWindowsHere(const LaneQuery& query, std::span<const CodeSpan> subjects, GapCosts gaps,
                      std::span<BatchScores> windows, Progress& progress) {
  ScratchMemory scratch;
  const auto fitIn = [&]<class T>(T /*type*/) {
    using Pass = LanePass<T, Range::UpperHalf>;
    for (size_t lane = 0; lane < Subjects::kBatchSize; lane += Pass::kLanes)
      if (!Pass(subjects, lane, gaps).runWindows(query, windows, scratch, progress)) return false;
    return true;
  };
  return fitIn(int8_t()) || fitIn(int16_t());
}

size_t laneBytesHere() {
  return LanePass<int8_t, Range::Whole>::kLanes;
}

LaneTables fillLaneTablesHere(const LaneQuery& query, std::span<const CodeSpan> subjects, GapCosts gaps,
                              bool inBytes, ScratchMemory& scratch) {
  return inBytes ? LanePass<int8_t, Range::Whole>(subjects, 0, gaps).fillTables(query, scratch)
                 : LanePass<int16_t, Range::Whole>(subjects, 0, gaps).fillTables(query, scratch);
}

#else

// Without vectors of a fixed size, every pair is aligned on its own.
void scoreLanesHere(std::span<const LaneQuery>, std::span<const CodeSpan>, GapCosts, std::span<BatchScores>,
                    LaneScratch&, Progress&) {}
bool scoreWindowsHere(const LaneQuery&, std::span<const CodeSpan>, GapCosts, std::span<BatchScores>,
                      Progress&) {
  return false;
}
size_t laneBytesHere() {
  return 0;
}
LaneTables fillLaneTablesHere(const LaneQuery&, std::span<const CodeSpan>, GapCosts, bool, ScratchMemory&) {
  return {};
}

#endif

}  // namespace
}  // namespace logodds::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace logodds {

HWY_EXPORT(scoreLanesHere);
HWY_EXPORT(scoreWindowsHere);
HWY_EXPORT(laneBytesHere);
HWY_EXPORT(fillLaneTablesHere);

void scoreLanes(std::span<const LaneQuery> queries, std::span<const CodeSpan> batch, GapCosts gaps,
                std::span<BatchScores> scores, LaneScratch& scratch, Progress& progress) {
  BatchScores start{};
  std::ranges::transform(batch, start.begin(), [](CodeSpan lane) { return lane.empty() ? 0 : kUnscored; });
  std::ranges::fill(scores, start);
  HWY_DYNAMIC_DISPATCH(scoreLanesHere)(queries, batch, gaps, scores, scratch, progress);
}

std::vector<BatchScores> scoreWindows(const LaneQuery& query, const Subjects& subjects, size_t batch,
                                      GapCosts gaps, Progress& progress) {
  const auto lanes = subjects.batch(batch);
  std::vector<BatchScores> windows((lanes[0].size() + kWindowColumns - 1) / kWindowColumns);
  if (!HWY_DYNAMIC_DISPATCH(scoreWindowsHere)(query, lanes, gaps, windows, progress)) windows.clear();
  return windows;
}

size_t laneBytes() {
  return HWY_DYNAMIC_DISPATCH(laneBytesHere)();
}

LaneTables fillLaneTables(const LaneQuery& query, std::span<const CodeSpan> subjects, GapCosts gaps,
                          bool inBytes, ScratchMemory& scratch) {
  return HWY_DYNAMIC_DISPATCH(fillLaneTablesHere)(query, subjects, gaps, inBytes, scratch);
}

}  // namespace logodds
#endif
