#pragma once

#include "core/evaluate/accuracy_summary.h"
#include "core/report/report.h"
#include "core/study/document/study.h"
#include "core/study/run/task.h"

namespace logodds {

/// One for each reference source and matrix. Each gap setting is also stored as it finishes, so an
/// interrupted task resumes, and a larger grid reuses a smaller one.
Tasks alignmentTasks(const Study& study, const AlignmentBenchmark& benchmark);

/// For each reference source, the matrices whose tasks have finished. Overlaps that are not stored are worked
/// out and stored.
std::vector<AccuracyResults> storedAccuracy(const Study& study, const AlignmentBenchmark& benchmark,
                                            const ResultStore& store, Progress& progress);
/// The names of those overlaps.
std::vector<std::string> overlapKeys(const Study& study, const AlignmentBenchmark& benchmark);

/// From whatever is stored so far.
ReportSection alignmentReport(const Study& study, const AlignmentBenchmark& benchmark,
                              const ResultStore& store, Progress& progress);

}  // namespace logodds
