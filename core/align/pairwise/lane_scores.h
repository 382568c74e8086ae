#pragma once

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/align/pairwise/subjects.h"
#include "core/base/large_vector.h"
#include "core/base/progress.h"

// The bulk of every search: Smith-Waterman with one subject in each lane of a vector.
namespace logodds {

/// A matrix or profile in 8 and in 16 bits, with rows padded to 32 entries for byte shuffles.
class NarrowRows {
 public:
  static constexpr size_t kRowSize = 32;

  NarrowRows() = default;
  NarrowRows(std::span<const ScoreRow> rows, GapCosts gaps) {
    narrow<int8_t>(rows, gaps);
    narrow<int16_t>(rows, gaps);
  }

  /// Null if a score or a gap cost does not fit this type.
  template <class T>
  [[nodiscard]] const T* as() const {
    const auto& rows = std::get<std::vector<T>>(rows_);
    return rows.empty() ? nullptr : rows.data();
  }

 private:
  template <class T>
  void narrow(std::span<const ScoreRow> rows, GapCosts gaps) {
    const auto fits = [](int value) { return value == static_cast<T>(value); };
    const auto rowFits = [&](const ScoreRow& row) { return std::ranges::all_of(row, fits); };
    if (!fits(gaps.open + gaps.extend) || !std::ranges::all_of(rows, rowFits)) return;
    auto& narrowed = std::get<std::vector<T>>(rows_);
    narrowed.assign(rows.size() * kRowSize, std::numeric_limits<T>::min());
    for (size_t row = 0; row < rows.size(); ++row) std::ranges::copy(rows[row], &narrowed[row * kRowSize]);
  }

  std::tuple<std::vector<int8_t>, std::vector<int16_t>> rows_;
};

struct LaneQuery {
  /// `rows` are those of its profile, or of the matrix that all others share.
  LaneQuery(const Query& query, const NarrowRows& rows) : query(query), rows(&rows) {
    for (const Code code : query.residues) letters |= 1U << code;
  }

  Query query;
  const NarrowRows* rows;
  uint32_t letters = 0;  ///< a bit for each code that occurs
};

using BatchScores = std::array<int, Subjects::kBatchSize>;
inline constexpr int kUnscored = -1;  ///< all bits set

enum class LaneWidth { Bits7, Bits8, Bits15 };

/// What one thread keeps from call to call.
struct LaneScratch {
  ScratchMemory memory;
  LaneWidth narrowest = LaneWidth::Bits8;  ///< that is worth trying, to judge by the last call
  bool redoes = true;  ///< else lanes that overflow a byte stay unscored, for the caller to gather
};

/// Scores each query against a batch in bytes, and again in 15 bits where many lanes overflowed. Pairs that
/// need more, or are too few to fill a vector, come back as kUnscored.
void scoreLanes(std::span<const LaneQuery> queries, std::span<const CodeSpan> batch, GapCosts gaps,
                std::span<BatchScores> scores, LaneScratch& scratch, Progress& progress);

/// Columns of a subject, as many as whole strips of any width make up.
inline constexpr size_t kWindowColumns = 36;

/// For each window of a batch's columns, the best score of the alignments that end in it, wherever they
/// start. Empty if the lanes cannot hold the scores.
std::vector<BatchScores> scoreWindows(const LaneQuery& query, const Subjects& subjects, size_t batch,
                                      GapCosts gaps, Progress& progress);

/// The tables of one query with a vector's worth of subjects.
struct LaneTables {
  static constexpr size_t kStripColumns = 4;

  /// For each strip of the subjects' columns: its cells row by row, and then the best score so far. Each is a
  /// vector of the lanes' type, in which scores are stored less the type's lowest value.
  const std::byte* strips = nullptr;
  size_t lanes = 0;
};

/// How many bytes of lanes a vector has; 0 if there are no vectors.
size_t laneBytes();
/// In bytes or in 16 bits, which the query's rows must fit.
LaneTables fillLaneTables(const LaneQuery& query, std::span<const CodeSpan> subjects, GapCosts gaps,
                          bool inBytes, ScratchMemory& scratch);

}  // namespace logodds
