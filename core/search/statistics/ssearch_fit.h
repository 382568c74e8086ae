#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "core/base/progress.h"
#include "core/search/statistics/length_classes.h"

namespace logodds {

/// SSEARCH's default statistics (Pearson 1998) for one library under one scoring. Thread-safe.
class SsearchFitter {
 public:
  SsearchFitter(const SubjectSource& subjects, std::span<const LengthClass> classes, const Scoring& scoring);

  /// Regresses the query's `scores` on length. Where they are too few or too alike for
  /// that, it scores the query against seeded shuffles of the library.
  ScoreFit fit(const Query& query, const ScoreRuns& scores, Progress& progress) const;

 private:
  [[nodiscard]] std::optional<ScoreFit> regress(size_t queryLength, const ScoreRuns& scores) const;
  [[nodiscard]] int scoreCap(size_t queryLength) const;

  const SubjectSource& subjects_;
  const RankedLengths& lengths_;
  std::span<const LengthClass> classes_;  ///< those that are long enough to fit
  Scoring scoring_;
  std::optional<double> capLambda_;
  mutable std::once_flag shuffled_;
  mutable std::unique_ptr<Subjects> shuffles_;
};

}  // namespace logodds
