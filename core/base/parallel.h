#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/base/progress.h"

namespace logodds {

/// The threads that a parallel loop uses; 0 means one for each core.
void setThreadCount(int threads);
int threadCount();
/// What a loop would get that starts here: one inside another loop.
int availableThreads();

/// Spins until it holds, for about as long as sleeping and being woken would take. False if it does not yet.
bool waitBriefly(const std::function<bool()>& holds);

namespace detail {
void runParallel(size_t count, int threads, Progress& progress, const std::function<void(size_t, int)>& body);
}

/// Calls body(index) for each index below count, handing them out in order to OpenMP threads. It checks
/// `progress` before each call but does not advance it. Of several exceptions, that of the lowest index is
/// thrown. A loop inside another runs on its caller's thread.
template <class Body>
void parallelFor(size_t count, Progress& progress, Body&& body) {
  detail::runParallel(count, threadCount(), progress, [&](size_t index, int) { body(index); });
}

/// The same, calling body(index, scratch) with a Scratch that only this thread uses.
template <class Scratch, class Body>
void parallelFor(size_t count, Progress& progress, Body&& body) {
  struct alignas(128) Slot {  // a cache line pair each, so that threads do not share one
    Scratch scratch{};
  };
  const int threads = threadCount();
  std::vector<Slot> perThread(threads);
  detail::runParallel(count, threads, progress,
                      [&](size_t index, int thread) { body(index, perThread[thread].scratch); });
}

}  // namespace logodds
