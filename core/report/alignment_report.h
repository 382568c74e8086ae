#pragma once

#include "core/report/report.h"
#include "core/study/run/alignment_benchmark.h"

namespace logodds {

/// From whatever is stored so far.
ReportSection alignmentReport(const Study& study, const AlignmentBenchmark& benchmark,
                              const ResultStore& store);

}  // namespace logodds
