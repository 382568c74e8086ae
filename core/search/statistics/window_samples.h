#pragma once

#include "core/align/pairwise/subjects.h"
#include "core/search/statistics/chance_curves.h"

// The best scores within windows of a long shuffle are lower than its own, but vary as much, to about 1%. So
// one long shuffle says as much about the deviation as several, and the deviation is what needs many scores.
namespace logodds {

/// So many equally long shuffles make one sample.
inline constexpr size_t kWindowedOfLength = Subjects::kBatchSize / 2;

/// As how many scores a shuffle of this length counts for the deviation.
double worthInWindows(size_t length);

/// Empty if the scores are too large for the vector kernel.
std::vector<ScoreSample> windowSamples(const Query& query, const Subjects& shuffles, const Scoring& scoring,
                                       Progress& progress);

}  // namespace logodds
