#pragma once

#include "core/evaluate/bootstrap.h"
#include "core/search/searcher.h"
#include "core/search/statistics/z_histogram.h"

// From scores to E-values to coverage, on a small labelled library.
namespace logodds {

/// One query against shuffled sequences, and against the library that it is in.
struct ChanceScores {
  ZHistogram histogram;  ///< of the shuffled

  std::vector<double> normal;  ///< what a normal distribution would put in its bins
  size_t shuffles = 0;
  SearchHit bestShuffled;
  double normalEvalueOfBest = 0;
  /// E-values up to kLargestShownEvalue, rising.
  std::vector<double> shuffled;
  std::vector<double> homologs;
  std::vector<double> unrelated;
};

inline constexpr double kLargestShownEvalue = 100;

ChanceScores chanceScores(const Library& library, size_t query, const Scoring& scoring, Progress& progress);
/// How many of these rising E-values are at most `evalue`.
size_t countUpTo(const std::vector<double>& evalues, double evalue);
/// The first member of each superfamily.
std::vector<size_t> representatives(const Labels& labels);

/// What the first `count` hits find, with the errors per query that they have.
Coverage coverageAbove(std::span<const Hit> hits, const Labels& labels, size_t count);

/// The numbers of bootstrap rounds that are compared.
inline constexpr std::array kRoundCounts{20, 50, 100, 200, 500, 1000, 2000};

/// Two scorings compared after the first so many rounds.
struct BootstrapStage {
  PairedComparison comparison;
  std::vector<double> bins;    ///< the centres of equal intervals of the difference in coverage
  std::vector<double> rounds;  ///< how many fall in each
};

/// For each of kRoundCounts.
std::vector<BootstrapStage> bootstrapStages(const Library& library, const Scoring& first,
                                            const Scoring& second, Progress& progress);

}  // namespace logodds
