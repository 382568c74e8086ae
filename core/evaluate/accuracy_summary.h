#pragma once

#include "core/evaluate/alignment_accuracy.h"
#include "core/evaluate/verdicts.h"

namespace logodds {

/// One matrix's accuracy on every set of a benchmark, at each gap setting.
struct MatrixAccuracy {
  std::string matrix;
  std::vector<GapCosts> gaps;
  std::vector<std::vector<Accuracy>> bySetting;  ///< then by set
  Overlap overlap;
};

enum class GapChoice {
  /// The setting with the highest mean Q, which is what a user without a reference could do.
  OneSetting,
  /// Each set at its own best setting, as in Keul et al. (2017).
  AsPublished
};

/// What the bootstrap says of one matrix's mean Q.
struct AccuracyStanding {
  Interval interval;
  std::vector<Judgement> judgements;  ///< against that of each matrix
};

/// By GapChoice, then by matrix.
using AccuracyStandings = std::array<std::vector<AccuracyStanding>, 2>;

/// A benchmark's sets, and the matrices that have been tried on them.
struct AccuracyResults {
  std::string name;
  std::vector<std::string> sets;
  std::vector<MatrixAccuracy> matrices;
  AccuracyStandings standings;  ///< empty until they are bootstrapped
};

AccuracyStandings bootstrapAccuracy(const AccuracyResults& results, const BootstrapOptions& options,
                                    Progress& progress);

Accuracy meanAccuracy(std::span<const Accuracy> sets);
/// The one with the highest mean Q.
size_t bestSetting(const MatrixAccuracy& accuracy);

/// A matrix at its chosen gap costs.
struct AccuracySummary {
  std::string matrix;
  GapCosts bestGaps;  ///< the best single setting, whatever the choice
  std::vector<GapCosts> gapsOfSet;
  std::vector<Accuracy> sets;
  Accuracy mean;
  std::optional<Interval> interval;   ///< of mean Q, once it is bootstrapped
  bool isOnEdge = false;              ///< `bestGaps`, of the grid
  size_t place = 0;                   ///< among the summaries
  std::vector<Judgement> judgements;  ///< of its mean Q against that of each, by place
};

/// One for each matrix. Of settings that tie, the first counts.
std::vector<AccuracySummary> summariseAccuracy(const AccuracyResults& results, GapChoice choice);

std::vector<const AccuracySummary*> byFallingQ(std::span<const AccuracySummary> summaries);

struct AccuracyComparison {
  Judgement q;
  /// Percentages of the sets, with Q rounded to three digits as qscore prints it.
  double atLeastAsGood = 0;
  double better = 0;
};

AccuracyComparison compareAccuracy(const AccuracySummary& first, const AccuracySummary& second);

struct AccuracyPair {
  const AccuracySummary* first;
  const AccuracySummary* second;
  AccuracyComparison comparison;
};

/// Each pair once with the better first, starting with the two best.
std::vector<AccuracyPair> accuracyPairs(std::span<const AccuracySummary> summaries);

}  // namespace logodds
