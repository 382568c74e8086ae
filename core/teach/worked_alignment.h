#pragma once

#include "core/align/pairwise/pairwise.h"

namespace logodds {

/// A row for each subject residue and a column for each query residue, after a margin of each at 0.
struct TableCell {
  int row = 0;
  int column = 0;

  bool operator==(const TableCell&) const = default;
};

/// One way into a cell.
struct Candidate {
  Step step = Step::Pair;
  TableCell from;
  int length = 1;  ///< of the gap
  int change = 0;  ///< the pair's score, or minus the gap's cost
  int score = 0;
};

/// The aligner's whole table for two short sequences, to be looked into.
class WorkedAlignment {
 public:
  /// Neither sequence is empty.
  WorkedAlignment(std::string query, std::string subject, const Scoring& scoring, AlignmentMode mode);

  [[nodiscard]] const std::string& query() const { return query_; }
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }
  [[nodiscard]] AlignmentMode mode() const { return mode_; }
  [[nodiscard]] int at(TableCell cell) const { return scores_[cell.row][cell.column]; }
  /// For a cell off the margins: the pair, the best gap from above, and the best gap from the left.
  [[nodiscard]] std::array<Candidate, 3> candidates(TableCell cell) const;

  /// The cells off the margins are filled row by row.
  [[nodiscard]] int cellCount() const { return static_cast<int>(query_.size() * subject_.size()); }
  [[nodiscard]] TableCell cellNumbered(int number) const;
  /// From 1; 0 in the margins.
  [[nodiscard]] int numberOf(TableCell cell) const;

  [[nodiscard]] const PairAlignment& alignment() const { return alignment_; }
  /// The cells of the traceback, from the alignment's end to its start.
  [[nodiscard]] std::vector<TableCell> path() const;
  /// The last so many columns of the alignment, which is what that many steps of the traceback have found.
  [[nodiscard]] PairAlignment tail(size_t columns) const;
  /// The score of each pair and of each whole gap, in order. They sum to the alignment's.
  [[nodiscard]] std::vector<int> terms() const;

 private:
  std::string query_;
  std::string subject_;
  Scoring scoring_;
  AlignmentMode mode_;
  std::vector<std::vector<int>> scores_;
  PairAlignment alignment_;
};

}  // namespace logodds
