#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "core/align/subjects.h"
#include "core/base/progress.h"

namespace logodds {

/// The queries of a smaller library are also scored against shuffles.
inline constexpr size_t kSmallestRegressedLibrary = 500;

/// What one query scores by chance: an extreme-value distribution whose mean is 10 rho ln n + mu for a
/// subject of n residues.
struct ScoreFit {
  double rho = 0;
  double mu = 0;
  double variance = 1;
  bool fromShuffles = false;  ///< fitted to shuffled sequences, not to the library's own scores
  size_t queryLength = 0;
  size_t librarySize = 0;

  [[nodiscard]] double z(double score, size_t subjectLength) const;
  [[nodiscard]] double bits(double z, size_t subjectLength) const;
};

/// The chance that an unrelated subject reaches z.
double chanceOfZ(double z);
/// Underflows to 0 near z = 580; rank by z.
double evalueOfZ(double z, size_t librarySize);
/// Negative infinity if every subject is within this E-value.
double zOfEvalue(double evalue, size_t librarySize);
/// A z outside this range is taken for no chance score: a homolog, or a degenerate sequence.
std::pair<double, double> chanceRangeOfZ(size_t librarySize);

/// SSEARCH's default statistics (Pearson 1998) for one library under one scoring. Thread-safe.
class ScoreStatistics {
 public:
  ScoreStatistics(const Subjects& subjects, const Scoring& scoring);

  /// Regresses the query's `scores`, by subject rank, on length. Where they are too few or too alike for
  /// that, it scores the query against seeded shuffles of the library.
  ScoreFit fit(const Query& query, std::span<const int> scores, Progress& progress) const;

  /// Calls take(rank, z) for each subject with a score above 0 whose z is at least `lowestZ`.
  void forEachAbove(const ScoreFit& fit, std::span<const int> scores, double lowestZ,
                    const std::function<void(size_t, double)>& take) const;
  /// Every subject's z, by rank.
  [[nodiscard]] std::vector<double> allZ(const ScoreFit& fit, std::span<const int> scores) const;

 private:
  [[nodiscard]] std::optional<ScoreFit> regress(size_t queryLength, std::span<const int> scores) const;
  /// The ranks whose z may lie outside this range.
  [[nodiscard]] std::vector<uint32_t> ranksOutside(const ScoreFit& fit, std::span<const int> scores,
                                                   double lowestZ, double highestZ) const;
  [[nodiscard]] int scoreCap(size_t queryLength) const;

  const Subjects& subjects_;
  Scoring scoring_;
  std::optional<double> capLambda_;
  std::vector<double> scaledLogs_;  ///< 10 ln length, by rank
  std::vector<float> roughLogs_;    ///< the same, for the scan that picks what to look at exactly
  std::vector<size_t> binEnds_;     ///< the rank after each length bin, for subjects long enough to fit
  mutable std::once_flag shuffled_;
  mutable std::unique_ptr<Subjects> shuffles_;
};

}  // namespace logodds
