#pragma once

#include "core/base/progress.h"
#include "core/evaluate/coverage.h"
#include "core/model/scoring.h"
#include "core/search/statistics/statistics.h"

namespace logodds {

/// The share of a library's residues that refineRanking() searches with.
inline constexpr double kRefinedShare = 0.02;

/// Coverage hangs on the few queries that have an error, or a relative in a small superfamily, close to the
/// cut. This searches with those, and puts their true hits in place of the `estimated` ones.
std::vector<Hit> refineRanking(std::vector<Hit> estimated, const Library& library, const Scoring& scoring,
                               Fit fit, const CoverageOptions& options, Progress& progress);

}  // namespace logodds
