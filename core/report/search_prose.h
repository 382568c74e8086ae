#pragma once

#include "core/report/report.h"
#include "core/study/document/study.h"

namespace logodds {

struct SearchResults;

inline constexpr std::string_view kChang2001 =
    "Chang JT, Raychaudhuri S, Altman RB (2001). Including biological literature improves homology search. "
    "Pac Symp Biocomput 6:374";

/// "Quadratic coverage at 0.01 errors per query".
Message coverageTitle(const SearchBenchmark& benchmark);
Message coverageName(Normalisation normalisation);
Message describeGrid(const GapGrid& grid);
/// Adds the sentences of a methods paragraph, and the works that they name.
void describeMethods(const SearchResults& results, ReportSection& section);
void describeProfileSearch(const IterationOptions& options, ReportSection& section);

}  // namespace logodds
