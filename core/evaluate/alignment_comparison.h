#pragma once

#include <optional>

#include "core/evaluate/reference_sets.h"

namespace logodds {

/// The same sequences aligned in two ways, beside their reference if they have one.
struct AlignmentComparison {
  struct Side {
    Alignment alignment;
    std::vector<size_t> differing;  ///< the columns that the other side does not have
    std::optional<Accuracy> accuracy;
    std::vector<size_t> mistaken;  ///< the columns that hold part of a broken reference column
  };

  std::array<Side, 2> sides;
  /// The reference's core columns that either side breaks, and those that just one of them does.
  std::vector<size_t> brokenByEither;
  std::vector<size_t> brokenByOne;
  /// The reference's rows in the order of the sequences.
  std::vector<size_t> referenceOrder;
};

/// A set whose reference has no rows is only aligned.
AlignmentComparison compareAlignments(const ReferenceSet& set, const std::array<MultipleScoring, 2>& scorings,
                                      Progress& progress);

/// Where the residue in `column` of `row`, or the next one if that is a gap, lies in another alignment's row
/// of the same sequence.
size_t correspondingColumn(std::string_view row, size_t column, std::string_view otherRow);

}  // namespace logodds
