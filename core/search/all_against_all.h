#pragma once

#include <array>

#include "core/base/progress.h"
#include "core/model/scoring.h"
#include "core/search/hit_pool.h"

namespace logodds {

/// How raw scores become a ranking.
enum class Statistics {
  Ssearch,     ///< as published: each query's scores regressed on subject length
  TwoWay,      ///< also corrects for subjects that score high against everything
  Neighbours,  ///< two-way, and pairs that share significant hits move up
};

/// For the command line and the study file, in the order of the enum.
inline constexpr std::array<std::string_view, 3> kStatisticsNames{"ssearch", "two-way", "neighbours"};

struct AllAgainstAllOptions {
  Statistics statistics = Statistics::Ssearch;
  /// Hits are kept to this depth.
  double errorsPerQuery = kDeepestErrorsPerQuery;
  /// Less memory means more time, up to twice as much, and the same result.
  size_t memoryBytes = 2'000'000'000;
};

/// Searches a labelled library against itself. The hits are those that a HitPool keeps, best first.
std::vector<Hit> searchAllAgainstAll(const Library& library, const Scoring& scoring,
                                     const AllAgainstAllOptions& options, Progress& progress);

}  // namespace logodds
