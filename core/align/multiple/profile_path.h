#pragma once

#include "core/align/multiple/column_profile.h"
#include "core/base/large_vector.h"
#include "core/base/progress.h"
#include "core/model/scoring.h"

namespace logodds {

/// Scores in the matrix's own unit, whole or decimal. A gap of length k costs open + (k - 1) * extend.
struct MultipleScoring {
  ResidueSquare scores{};
  GapCosts gaps;
  Alphabet alphabet;

  bool operator==(const MultipleScoring&) const = default;
};

/// The best global alignment of two profiles, in which no gap of one touches a gap of the other. Ties go to
/// a pair, then to a column of the first; a gap opens rather than extends. It needs half a byte for each pair
/// of columns (one byte without AVX2), and every instruction set gives the same path.
MergePath bestPath(const ColumnProfile& first, const ColumnProfile& second, const MultipleScoring& scoring,
                   ScratchMemory& scratch, Progress& progress);

}  // namespace logodds
