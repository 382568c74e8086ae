#include "ui/pages/common/alignment_content.h"

#include <algorithm>
#include <numeric>

#include "core/io/text.h"

namespace logodds {

void AlignmentDetails::setGroups(const std::vector<std::vector<uint32_t>>& groups) {
  for (const std::vector<uint32_t>& rows : groups) {
    rowOrder.insert(rowOrder.end(), rows.begin(), rows.end());
    groupSizes.push_back(rows.size());
  }
}

AlignmentContent::AlignmentContent(Alignment alignment, AlignmentDetails details)
    : alignment_(std::move(alignment)), details_(std::move(details)) {
  if (details_.rowOrder.empty()) {
    details_.rowOrder.resize(alignment_.rowCount());
    std::iota(details_.rowOrder.begin(), details_.rowOrder.end(), 0);
  }
  std::ranges::sort(details_.markedColumns);
  std::ranges::sort(details_.markedCells);
  std::exclusive_scan(details_.groupSizes.begin(), details_.groupSizes.end(),
                      std::back_inserter(groupStarts_), size_t{0});
}

QString AlignmentContent::header(int place) const {
  return QString::fromUtf8(alignment_.rowName(rowAt(place)));
}

QString AlignmentContent::name(int place) const {
  return QString::fromUtf8(firstWord(alignment_.rowName(rowAt(place))));
}

int AlignmentContent::position(AlignmentCell cell) const {
  const std::string_view before = letters(cell.place).substr(0, cell.column);
  const int start = details_.startPositions.empty() ? 1 : details_.startPositions[rowAt(cell.place)];
  return start + static_cast<int>(before.size() - std::ranges::count(before, '-'));
}

int AlignmentContent::groupOf(int place) const {
  return static_cast<int>(std::ranges::upper_bound(groupStarts_, place) - groupStarts_.begin()) - 1;
}

bool AlignmentContent::startsGroup(int place) const {
  return std::ranges::binary_search(groupStarts_, place);
}

bool AlignmentContent::isMarked(int column) const {
  return std::ranges::binary_search(details_.markedColumns, static_cast<size_t>(column));
}

bool AlignmentContent::isMarked(AlignmentCell cell) const {
  return std::ranges::binary_search(details_.markedCells,
                                    std::pair(rowAt(cell.place), static_cast<size_t>(cell.column)));
}

}  // namespace logodds
