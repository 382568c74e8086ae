#pragma once

#include "core/study/benchmark_library.h"

namespace logodds {

/// About how long a library takes against itself here. It goes by the time of a small search.
double searchSeconds(BenchmarkLibrary::Size size, const Scoring& scoring, int rounds, Progress& progress);

/// "40 s", "12 min", "3.5 h" or "2.1 days".
Message describeDuration(double seconds);

}  // namespace logodds
