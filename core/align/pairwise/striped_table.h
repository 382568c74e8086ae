#pragma once

#include "core/align/pairwise/query.h"
#include "core/base/large_vector.h"

// The table of one pair in 32 bits: for tracebacks, and for the scores that narrow lanes cannot hold.
namespace logodds {

enum class AlignmentMode { Local, Global };

/// A query prepared for filling its table, one row for each subject residue. Each lane of a vector works
/// through its own stretch of the query, so a row is stored striped: see cell().
struct StripedQuery {
  StripedQuery(const Query& query, const Scoring& scoring, AlignmentMode mode);

  /// Throws an Error if scores against a subject this long might not fit.
  void checkRange(size_t subjectLength) const;
  [[nodiscard]] size_t width() const { return segments * lanes; }
  /// A row holds the best score of each cell (H), then the best that ends with a gap in the query (F).
  [[nodiscard]] size_t rowSize() const { return 2 * width(); }
  [[nodiscard]] size_t cell(size_t position) const { return cells[position]; }
  /// The score of the table's top and left margins, after this many residues.
  [[nodiscard]] int margin(size_t residues) const {
    return mode == AlignmentMode::Local || residues == 0
               ? 0
               : -gaps.open - static_cast<int>(residues) * gaps.extend;
  }
  [[nodiscard]] int score(Code subjectLetter, size_t position) const {
    return scores[subjectLetter * width() + cell(position)];
  }
  void fillTopRow(int* row) const;

  static constexpr int kImpossible = -(1 << 30);

  AlignmentMode mode;
  GapCosts gaps;
  size_t length;
  size_t lanes;
  size_t segments;
  int largestScore = 0;
  std::vector<uint32_t> cells;  ///< by position, its place in a row
  LargeVector<int> scores;      ///< a striped row for each subject letter
};

/// The highest score so far, and the first row that holds it.
struct BestRow {
  int score = 0;
  size_t row = 0;
};

size_t stripedLanes();

/// Given row `firstRow` at `rows`, fills the next one for each of `letters`, each `stride` entries after
/// the last. A stride of 0 keeps only the newest.
void fillStripedRows(const StripedQuery& query, CodeSpan letters, size_t firstRow, int* rows, size_t stride,
                     BestRow& best);

}  // namespace logodds
