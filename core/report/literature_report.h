#pragma once

#include "core/report/report.h"
#include "core/study/run/literature_benchmark.h"

namespace logodds {

/// From whatever is stored so far.
ReportSection literatureReport(const Study& study, const LiteratureBenchmark& benchmark,
                               const ResultStore& store);

}  // namespace logodds
