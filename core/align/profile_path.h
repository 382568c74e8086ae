#pragma once

#include <memory>

#include "core/align/column_profile.h"
#include "core/base/progress.h"
#include "core/model/scoring.h"

namespace logodds {

/// Scores in the matrix's own unit, whole or decimal. A gap of length k costs open + (k - 1) * extend.
struct MultipleScoring {
  ResidueSquare scores{};
  GapCosts gaps;

  bool operator==(const MultipleScoring&) const = default;
};

/// Memory that one thread keeps from one alignment to the next.
class PathScratch {
 public:
  /// Uninitialised, aligned for any vector, and valid until the next call.
  std::byte* reserve(size_t bytes);

 private:
  std::unique_ptr<std::byte[]> bytes_;
  size_t capacity_ = 0;
};

/// The best global alignment of two profiles, in which no gap of one touches a gap of the other. Ties go to
/// a pair, then to a column of the first; a gap opens rather than extends. It needs half a byte for each pair
/// of columns (one byte without AVX2), and every instruction set gives the same path.
MergePath bestPath(const ColumnProfile& first, const ColumnProfile& second, const MultipleScoring& scoring,
                   PathScratch& scratch, Progress& progress);

}  // namespace logodds
