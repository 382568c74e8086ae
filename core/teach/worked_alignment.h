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

/// For the letters A to Z, and so for DNA and protein alike.
Scoring matchScoring(int match, int mismatch, GapCosts gaps);

/// The whole table of two short sequences, to be looked into.
class WorkedAlignment {
 public:
  static constexpr size_t kMostListed = 50;

  /// Neither sequence is empty. Throws an Error for a letter that the scores lack.
  WorkedAlignment(std::string query, std::string subject, const Scoring& scoring, AlignmentMode mode);

  [[nodiscard]] const std::string& query() const { return query_; }
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }
  [[nodiscard]] bool isLocal() const { return isLocal_; }
  [[nodiscard]] int at(TableCell cell) const { return cells_[cell.row][cell.column].best; }
  /// For a cell off the margins: the pair, the best gap from above, and the best gap from the left.
  [[nodiscard]] std::array<Candidate, 3> candidates(TableCell cell) const;

  /// The cells off the margins are filled row by row.
  [[nodiscard]] int cellCount() const { return static_cast<int>(query_.size() * subject_.size()); }
  [[nodiscard]] TableCell cellNumbered(int number) const;
  /// From 1; 0 in the margins.
  [[nodiscard]] int numberOf(TableCell cell) const;

  [[nodiscard]] int score() const { return alignments_.front().score; }
  /// How many alignments have that score. A local one ends with a pair, and is traced back to the first 0.
  [[nodiscard]] double optimalCount() const { return optimalCount_; }
  /// The first kMostListed of them, or an empty one. A tie goes to the diagonal, then up, then left.
  [[nodiscard]] const std::vector<PairAlignment>& alignments() const { return alignments_; }
  /// The score of each pair and of each whole gap, in order.
  [[nodiscard]] std::vector<int> termsOf(const PairAlignment& alignment) const;

 private:
  /// Of the alignments that end in a cell with one kind of step.
  struct Ending {
    int score = StripedQuery::kImpossible;
    double ways = 0;
    std::vector<Step> before;  ///< the steps that can precede it; none at the start
  };
  struct Scores {
    int best = 0;
    std::array<Ending, 3> endings;  ///< by Step
  };

  [[nodiscard]] int pairScore(char inQuery, char inSubject) const;
  [[nodiscard]] const Ending& ending(TableCell cell, Step step) const;
  [[nodiscard]] Ending bestEnding(TableCell cell, Step step) const;
  void traceBack(TableCell cell, Step step, PairAlignment found);

  std::string query_;
  std::string subject_;
  Scoring scoring_;
  bool isLocal_;
  std::vector<std::vector<Scores>> cells_;
  double optimalCount_ = 0;
  std::vector<PairAlignment> alignments_;
};

/// The cells of the traceback, from the alignment's end to its start.
std::vector<TableCell> pathOf(const PairAlignment& alignment);
/// The last so many columns, which is what that many steps of the traceback have found.
PairAlignment tailOf(PairAlignment alignment, size_t columns);

}  // namespace logodds
