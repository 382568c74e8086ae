#pragma once

#include "core/base/progress.h"
#include "core/model/scoring.h"
#include "core/search/hit_pool.h"
#include "core/search/statistics/statistics.h"

namespace logodds {

struct AllAgainstAllOptions {
  Statistics statistics = Statistics::Checked;
  /// Hits are kept to this depth.
  double errorsPerQuery = kDeepestErrorsPerQuery;
  /// Less memory means more time, up to twice as much, and the same result.
  size_t memoryBytes = 2'000'000'000;
  /// Without either, all true hits are returned whatever the budget. See HitPool.
  SpilledHomologs* spilled = nullptr;
  HitRuns* runs = nullptr;
};

/// Searches a labelled library against itself. The hits are those that a HitPool keeps, best first.
std::vector<Hit> searchAllAgainstAll(const Library& library, const Scoring& scoring,
                                     const AllAgainstAllOptions& options, Progress& progress);

}  // namespace logodds
