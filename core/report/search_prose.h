#pragma once

#include "core/report/report.h"
#include "core/study/document/study.h"

namespace logodds {

/// "Quadratic coverage at 0.01 errors per query".
Message coverageTitle(const SearchBenchmark& benchmark);
Message coverageName(Normalisation normalisation);
Message describeGrid(const GapGrid& grid);
/// Adds the sentences of a methods paragraph, and the works that they name.
void describeMethods(const SearchBenchmark& benchmark, ReportSection& section);

}  // namespace logodds
