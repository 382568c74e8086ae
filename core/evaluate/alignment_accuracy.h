#pragma once

#include "core/align/multiple/progressive.h"

// The Q and TC scores of Edgar's qscore. Only a reference's core columns count: those with at least two
// residues, in upper case.
namespace logodds {

struct Accuracy {
  double q = 0;   ///< the share of the reference's residue pairs that are aligned
  double tc = 0;  ///< the share of its columns that are whole

  bool operator==(const Accuracy&) const = default;
};

/// The rows without their gaps, in upper case.
Sequences sequencesOf(const Alignment& alignment);

/// A reference, matched by header to the sequences that get aligned. Those it does not have are ignored.
class AnswerKey {
 public:
  AnswerKey() = default;
  /// Throws if a row is not among the sequences or has other residues, or if a column is of mixed case.
  AnswerKey(const Alignment& reference, const Sequences& sequences);

  [[nodiscard]] size_t coreColumnCount() const { return columns_.size(); }
  /// Both are 0 if there is no core column.
  [[nodiscard]] Accuracy score(const Placement& test) const;
  /// The rows must be the sequences in their order. A lower-case residue is never right.
  [[nodiscard]] Accuracy score(const Alignment& test) const;

  struct Mistakes {
    std::vector<size_t> inReference;  ///< the core columns that are not whole in the test
    std::vector<size_t> inTest;       ///< the columns that their residues went to
  };
  [[nodiscard]] Mistakes mistakes(const Alignment& test) const;
  /// By row of the reference, its place among the sequences.
  [[nodiscard]] const std::vector<size_t>& sequenceOfRow() const { return sequenceOfRow_; }

 private:
  struct Residue {
    uint32_t sequence;
    uint32_t position;
  };
  struct CoreColumn {
    size_t column;
    std::vector<Residue> residues;
  };

  std::vector<size_t> sequenceOfRow_;
  std::vector<CoreColumn> columns_;
};

/// The columns of `one` that `other`, with the same sequences in the same order, does not have.
std::vector<size_t> differingColumns(const Alignment& one, const Alignment& other);

}  // namespace logodds
