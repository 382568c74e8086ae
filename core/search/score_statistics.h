#pragma once

#include <cmath>
#include <memory>
#include <mutex>
#include <optional>

#include "core/align/subjects.h"
#include "core/base/progress.h"

namespace logodds {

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
  /// Subjects of one length, which have consecutive ranks.
  struct LengthRun {
    size_t firstRank;
    size_t endRank;
    size_t length;
    double scaledLog;  ///< 10 ln length
  };

  ScoreStatistics(const Subjects& subjects, const Scoring& scoring);

  /// Regresses the query's `scores`, by subject rank, on length. Where they are too few or too alike for
  /// that, it scores the query against seeded shuffles of the library.
  ScoreFit fit(const Query& query, std::span<const int> scores, Progress& progress) const;

  /// Calls take(rank, z) for each subject with a score above 0 whose z is at least `lowestZ`.
  template <class Take>
  void forEachAbove(const ScoreFit& fit, std::span<const int> scores, double lowestZ, Take&& take) const {
    const double offset = fit.mu + lowestZ * std::sqrt(fit.variance) - 1;
    for (const LengthRun& run : runs_) {
      const double bound = lowestZ <= kUnfitZ ? 0 : std::clamp(fit.rho * run.scaledLog + offset, 0.0, 2e9);
      const int tooLow = static_cast<int>(bound);
      for (size_t rank = run.firstRank; rank < run.endRank; ++rank)
        if (scores[rank] > tooLow) [[unlikely]]
          if (const double z = zOf(fit, scores[rank], run); z >= lowestZ) take(rank, z);
    }
  }

  static double zOf(const ScoreFit& fit, double score, const LengthRun& run) {
    if (score == 0 || (run.length < kShortestFitted && !fit.fromShuffles)) return kUnfitZ;
    return (score - fit.rho * run.scaledLog - fit.mu) / std::sqrt(fit.variance);
  }
  [[nodiscard]] const std::vector<LengthRun>& runs() const { return runs_; }

  static constexpr size_t kShortestFitted = 10;
  static constexpr double kUnfitZ = -5;

 private:
  [[nodiscard]] std::optional<ScoreFit> regress(size_t queryLength, std::span<const int> scores) const;
  [[nodiscard]] int scoreCap(size_t queryLength) const;

  const Subjects& subjects_;
  Scoring scoring_;
  std::optional<double> capLambda_;
  std::vector<LengthRun> runs_;
  mutable std::once_flag shuffled_;
  mutable std::unique_ptr<Subjects> shuffles_;
};

}  // namespace logodds
