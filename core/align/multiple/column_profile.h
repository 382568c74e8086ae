#pragma once

#include <span>
#include <vector>

#include "core/model/alphabet.h"

namespace logodds {

/// Which of two profiles give a column to one column of their alignment.
enum class Take : uint8_t { Both, First, Second };
using MergePath = std::vector<Take>;

/// All that progressive alignment needs of some aligned rows. Its size does not grow with their number.
struct ColumnProfile {
  /// Weights are shares of all rows, so those of a column with gaps sum to less than 1.
  struct Column {
    std::array<float, kMostResidues> residues{};
    float filled = 0;      ///< of the rows with a letter here
    float continuing = 0;  ///< of the rows with a letter both here and in the column before
    uint32_t present = 0;  ///< a bit for each residue that has weight
  };

  /// One sequence. An ambiguous letter is shared equally among its residues.
  static ColumnProfile of(std::span<const Code> sequence, float weight, Alphabet alphabet = {});
  static ColumnProfile merged(const ColumnProfile& first, const ColumnProfile& second, const MergePath& path);

  /// The share of the opening cost for a gap whose first column is this one. Rows whose own gap starts here
  /// pay nothing, nor does a gap at the very start.
  [[nodiscard]] float openingShare(size_t column) const {
    return column == 0 ? 0 : (1 - (columns[column - 1].filled - columns[column].continuing)) / 2;
  }
  /// The same for a gap whose last column is this one.
  [[nodiscard]] float closingShare(size_t column) const {
    const size_t next = column + 1;
    return next == columns.size() ? 0 : (1 - (columns[next].filled - columns[next].continuing)) / 2;
  }

  std::vector<Column> columns;
  double weight = 0;  ///< of all its rows, before they were made to sum to 1
};

}  // namespace logodds
