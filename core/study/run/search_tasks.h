#pragma once

#include "core/study/run/search_plan.h"

namespace logodds {

/// One for each library. Within one, all contenders start near their default gaps and work outwards, so that
/// a sweep cut short still compares them fairly.
Sweeps sweepsOf(const Study& study, const SearchBenchmark& benchmark);

}  // namespace logodds
