#pragma once

#include "core/align/pairwise/query.h"

namespace logodds {

/// Smith-Waterman scores of one pair under many gap costs at once, one setting in each lane of a vector. Use
/// one for each thread.
class GapLanes {
 public:
  /// Scores stop at this.
  static constexpr int kHighest = 32767;

  /// The scores and costs must be within ±10,000.
  GapLanes(const ScoreTable& table, std::span<const GapCosts> settings);

  /// Fills in one score for each setting.
  void score(CodeSpan query, CodeSpan subject, std::span<int16_t> scores);

  struct Tables {
    /// By the subject's letter, then the query's. The last row fills a strip beyond the subject's end.
    std::array<std::array<int16_t, kMostLetters>, kMostLetters + 1> scores{};
    std::vector<int16_t> first;  ///< of a gap's positions, by setting, and padded to whole vectors
    std::vector<int16_t> next;
  };

 private:
  Tables tables_;
  std::vector<int16_t> edge_;
};

}  // namespace logodds
