#pragma once

#include <string>

#include "core/align/pairwise/striped_table.h"
#include "core/base/progress.h"

namespace logodds {

/// One column of a pairwise alignment.
enum class Step : char { Pair, QueryOnly, SubjectOnly };

/// Positions count from 0, and an end is one past the last residue.
struct PairAlignment {
  int score = 0;
  size_t queryStart = 0;
  size_t queryEnd = 0;
  size_t subjectStart = 0;
  size_t subjectEnd = 0;
  std::vector<Step> steps;
};

/// Aligns one query with any number of subjects, exactly. A global alignment pays for its end gaps.
/// Memory grows with the query's length times the root of the subject's. Use one for each thread.
class PairAligner {
 public:
  PairAligner(const Query& query, const Scoring& scoring, AlignmentMode mode = AlignmentMode::Local);

  int score(CodeSpan subject, Progress& progress);
  PairAlignment align(CodeSpan subject, Progress& progress);

 private:
  BestRow fillTable(CodeSpan subject, Progress& progress);
  void fillBlock(CodeSpan subject, size_t block, BestRow& best);
  const int* rowAt(CodeSpan subject, size_t row, Progress& progress);
  [[nodiscard]] int cellOf(const int* cells, size_t row, size_t column) const;

  StripedQuery query_;
  size_t blockRows_ = 0;
  size_t rowAboveBlock_ = 0;      ///< of the block that is loaded
  std::vector<int> checkpoints_;  ///< the row above each block
  int* block_ = nullptr;          ///< for the length of one call
};

/// For a single pair.
PairAlignment alignLetters(std::string_view query, std::string_view subject, const Scoring& scoring,
                           AlignmentMode mode, Progress& progress);

/// An alignment as text, and the counts that search reports give.
struct AlignedPair {
  std::string queryRow;
  std::string subjectRow;
  size_t identities = 0;
  size_t mismatches = 0;
  size_t gapOpenings = 0;
  size_t gapColumns = 0;

  [[nodiscard]] size_t length() const { return queryRow.size(); }
  /// Of all columns, gaps included, as BLAST counts it.
  [[nodiscard]] double percentIdentity() const {
    return queryRow.empty() ? 0 : 100.0 * static_cast<double>(identities) / static_cast<double>(length());
  }
};

AlignedPair alignedPair(const PairAlignment& alignment, std::string_view query, std::string_view subject);

/// Identical residues as |, and others that score above 0 as +.
std::string matchLineOf(const AlignedPair& pair, const ScoreTable& table);

}  // namespace logodds
