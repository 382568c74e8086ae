#pragma once

#include "core/study/run/search_plan.h"

namespace logodds {

/// The budget of each search. Like the thread count, it is the machine's and changes no result.
void setSearchMemory(size_t bytes);

/// One for each library. Within one, all contenders start near their default gaps and work outwards, so that
/// a sweep cut short still compares them fairly.
Sweeps sweepsOf(const Study& study, const SearchBenchmark& benchmark);
/// The search that makes one estimate exact.
Sweep searchInFull(const SearchBenchmark& benchmark, const Contender& contender,
                   const std::shared_ptr<const BenchmarkLibrary>& library, GapCosts gaps);

}  // namespace logodds
