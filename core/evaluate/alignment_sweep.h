#pragma once

#include "core/evaluate/reference_sets.h"

namespace logodds {

/// Realigns a benchmark's sets with one scoring after another, from guide trees that are built once.
class AlignmentSweep {
 public:
  AlignmentSweep(ReferenceSets sets, Progress& progress);

  [[nodiscard]] std::vector<std::string> setNames() const;
  /// By scoring, then by set.
  [[nodiscard]] std::vector<std::vector<Accuracy>> run(std::span<const MultipleScoring> scorings,
                                                       Progress& progress) const;
  /// About how many cells one scoring fills.
  [[nodiscard]] double cells() const;

 private:
  struct PreparedSet {
    std::string name;
    AnswerKey key;
    ProgressiveAligner aligner;
    double cells = 0;
  };

  std::vector<PreparedSet> sets_;
  std::vector<size_t> largestFirst_;  ///< so that no thread is left with a large set at the end
};

}  // namespace logodds
