#pragma once

#include <QString>

#include <utility>
#include <vector>

#include "core/model/alignment.h"

namespace logodds {

/// What an alignment view shows besides the letters. Rows and columns are the alignment's own, from 0.
struct AlignmentDetails {
  /// The rows to show, top to bottom; empty for all in their order.
  std::vector<size_t> rowOrder;
  /// Cuts the rows shown into numbered runs of these sizes, such as clusters.
  std::vector<size_t> groupSizes;

  /// These get a bar in the ruler, and the others are drawn paler.
  std::vector<size_t> markedColumns;
  /// What a marked column means, as a sentence for its tooltip.
  QString markMeaning;
  /// Pairs of row and column, which get a frame.
  std::vector<std::pair<size_t, size_t>> markedCells;
  /// By row, the number of its first residue. If given, positions stand at both ends of each line.
  std::vector<int> startPositions;
  /// One character a column, drawn between the first two rows.
  std::string matchLine;
  /// Breaks the columns into blocks that fit the width, in place of scrolling sideways.
  bool wrapped = false;

  /// By column, the heights in bits of a sequence logo, which stands above the letters.
  std::vector<ResidueVector> logo;
  /// By row, the place in the palette of a mark beside its name.
  std::vector<int> rowColours;

  /// Shows these groups of rows, one after the other.
  void setGroups(const std::vector<std::vector<uint32_t>>& groups);
};

/// A cell by its place on the screen: `place` counts the rows shown, from the top.
struct AlignmentCell {
  int place = 0;
  int column = 0;

  bool operator==(const AlignmentCell&) const = default;
};

/// An alignment with its details, and the look-ups that drawing and read-outs share.
class AlignmentContent {
 public:
  AlignmentContent() = default;
  AlignmentContent(Alignment alignment, AlignmentDetails details);

  [[nodiscard]] const Alignment& alignment() const { return alignment_; }
  [[nodiscard]] const AlignmentDetails& details() const { return details_; }
  [[nodiscard]] int places() const { return static_cast<int>(details_.rowOrder.size()); }
  [[nodiscard]] int columns() const { return static_cast<int>(alignment_.width()); }
  [[nodiscard]] bool isEmpty() const { return places() == 0 || columns() == 0; }

  [[nodiscard]] size_t rowAt(int place) const { return details_.rowOrder[place]; }
  [[nodiscard]] std::string_view letters(int place) const { return alignment_.row(rowAt(place)); }
  [[nodiscard]] QString header(int place) const;
  /// The header's first word.
  [[nodiscard]] QString name(int place) const;
  /// The number of the first residue at or after this cell.
  [[nodiscard]] int position(AlignmentCell cell) const;

  [[nodiscard]] bool hasGroups() const { return !groupStarts_.empty(); }
  [[nodiscard]] int groupOf(int place) const;
  [[nodiscard]] bool startsGroup(int place) const;

  [[nodiscard]] bool isMarked(int column) const;
  [[nodiscard]] bool isMarked(AlignmentCell cell) const;

 private:
  Alignment alignment_;
  AlignmentDetails details_;
  std::vector<int> groupStarts_;
};

}  // namespace logodds
