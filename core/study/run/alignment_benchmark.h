#pragma once

#include "core/evaluate/accuracy_summary.h"
#include "core/study/document/study.h"
#include "core/study/run/task.h"

namespace logodds {

/// Raise it with any change that alters an alignment or its score.
inline constexpr int kAlignerVersion = 1;

/// One for each reference source, with a task for each matrix. Each gap setting is also stored as it
/// finishes, so an interrupted task resumes, and a larger grid reuses a smaller one.
Sweeps sweepsOf(const Study& study, const AlignmentBenchmark& benchmark);

/// For each reference source, the matrices that are measured and checked for overlap, with their standings
/// once those are stored.
std::vector<AccuracyResults> storedAccuracy(const Study& study, const AlignmentBenchmark& benchmark,
                                            const ResultStore& store);

}  // namespace logodds
