#pragma once

#include <atomic>

#include "core/search/statistics/checked_fit.h"
#include "core/search/statistics/composition_bias.h"
#include "core/search/statistics/ssearch_fit.h"
#include "core/search/statistics/statistics.h"

namespace logodds {

/// Turns the scores against one library into z-scores. Thread-safe.
class ScoreStatistics {
 public:
  /// The checked fit throws an Error if alignments under this scoring are not local.
  ScoreStatistics(const SubjectSource& subjects, const Scoring& scoring, Fit fit);

  ScoreFit fit(const Query& query, const ScoreRuns& scores, Progress& progress) const;
  /// Here and below, plain `scores` are by rank, against a library in memory.
  ScoreFit fit(const Query& query, std::span<const int> scores, Progress& progress) const;
  /// If `fit` is SSEARCH's, holds it against the checked one, for noteDoubts().
  void check(const ScoreFit& fit, const Query& query, const ScoreRuns& scores, Progress& progress) const;
  /// Tells the user if SSEARCH's fits were not to be trusted.
  void noteDoubts(Progress& progress) const;

  /// Calls take(run, place, z) for each subject whose z as a hit is at least `lowestZ`.
  void forEachAbove(const ScoreFit& fit, const Query& query, const ScoreRuns& scores, double lowestZ,
                    const std::function<void(const ScoreRun&, size_t, double)>& take) const;
  /// The same with take(rank, z).
  void forEachAbove(const ScoreFit& fit, const Query& query, std::span<const int> scores, double lowestZ,
                    const std::function<void(size_t, double)>& take) const;
  /// Every subject's z, by rank.
  [[nodiscard]] std::vector<double> allZ(const ScoreFit& fit, std::span<const int> scores) const;

 private:
  const SubjectSource& subjects_;
  std::vector<LengthClass> classes_;
  bool isLocal_ = true;
  CheckedFitter checked_;
  CompositionBias bias_;
  std::optional<SsearchFitter> ssearch_;
  mutable std::atomic<size_t> compared_ = 0;
  mutable std::atomic<size_t> disagreeing_ = 0;
  mutable std::atomic<bool> missesShortSubjects_ = false;
};

}  // namespace logodds
