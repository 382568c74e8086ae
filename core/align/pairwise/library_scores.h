#pragma once

#include <functional>

#include "core/align/pairwise/subjects.h"
#include "core/base/progress.h"

// Exact Smith-Waterman scores against whole libraries.
namespace logodds {

/// Takes one query's scores, by subject rank. It is called from several threads at once, in any order.
using ScoreConsumer = std::function<void(size_t query, std::span<const int> scores)>;

/// `take` gets each query's place in `queries`. Advances the progress by the cells of each pair.
void scoreQueries(std::span<const Query> queries, const Subjects& subjects, const Scoring& scoring,
                  const ScoreConsumer& take, Progress& progress);

/// Every subject as a query against them all; `take` gets the query's rank. Under a symmetric matrix a pair
/// is aligned once and its score kept for the other direction, as far as `memoryBytes` allows.
void scoreAllPairs(const Subjects& subjects, const Scoring& scoring, size_t memoryBytes,
                   const ScoreConsumer& take, Progress& progress);

/// Whether scoreAllPairs() can do that with this table.
bool alignsPairsOnce(const ScoreTable& table);

}  // namespace logodds
