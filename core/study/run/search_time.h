#pragma once

#include "core/study/run/benchmark_library.h"

namespace logodds {

/// About how long a library takes against itself here. It goes by the time of a small search.
double searchSeconds(BenchmarkLibrary::Size size, const Scoring& scoring, int rounds, Progress& progress);

}  // namespace logodds
