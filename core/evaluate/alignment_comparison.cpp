#include "core/evaluate/alignment_comparison.h"

#include <algorithm>
#include <numeric>

namespace logodds {

AlignmentComparison compareAlignments(const ReferenceSet& set, const std::array<MultipleScoring, 2>& scorings,
                                      Progress& progress) {
  const std::vector<Alignment> alignments = alignSequences(set.sequences, scorings, progress);
  AlignmentComparison comparison;
  std::array<std::vector<size_t>, 2> broken;
  for (size_t index = 0; index < 2; ++index) {
    AlignmentComparison::Side& side = comparison.sides[index];
    side.alignment = alignments[index];
    side.differing = differingColumns(side.alignment, alignments[1 - index]);
    if (set.reference.rowCount() == 0) continue;
    side.accuracy = set.key.score(side.alignment);
    AnswerKey::Mistakes mistakes = set.key.mistakes(side.alignment);
    side.mistaken = std::move(mistakes.inTest);
    broken[index] = std::move(mistakes.inReference);
  }
  std::ranges::set_union(broken[0], broken[1], std::back_inserter(comparison.brokenByEither));
  std::ranges::set_symmetric_difference(broken[0], broken[1], std::back_inserter(comparison.brokenByOne));
  comparison.referenceOrder.resize(set.reference.rowCount());
  std::iota(comparison.referenceOrder.begin(), comparison.referenceOrder.end(), 0);
  std::ranges::sort(comparison.referenceOrder, {}, [&](size_t row) { return set.key.sequenceOfRow()[row]; });
  return comparison;
}

size_t correspondingColumn(std::string_view row, size_t column, std::string_view otherRow) {
  size_t before = column - std::ranges::count(row.substr(0, column), '-');
  for (size_t other = 0; other < otherRow.size(); ++other)
    if (otherRow[other] != '-' && before-- == 0) return other;
  return otherRow.size() - 1;
}

}  // namespace logodds
