#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <omp.h>

namespace logodds {
namespace {

std::atomic<int> chosenThreads = 0;

/// A thread that spins while it waits keeps the thread that it waits for off a busy core. OpenMP reads this
/// setting only as the program starts.
[[gnu::constructor(101)]] void waitWithoutSpinning() {
  setenv("OMP_WAIT_POLICY", "passive", 0);
}

}  // namespace

void setThreadCount(int threads) {
  chosenThreads = threads;
}

int threadCount() {
  return chosenThreads > 0 ? chosenThreads.load() : omp_get_max_threads();
}

void detail::runParallel(size_t count, int threads, Progress& progress,
                         const std::function<void(size_t, int)>& body) {
  if (count <= 1 || threads == 1 || omp_in_parallel()) {
    for (size_t index = 0; index < count; ++index) {
      progress.check();
      body(index, 0);
    }
    return;
  }
  std::atomic<size_t> next = 0;
  std::exception_ptr failure;
  size_t failedIndex = count;
#pragma omp parallel num_threads(std::min<size_t>(threads, count))
  for (size_t index = next++; index < count; index = next++) {
    try {
      progress.check();
      body(index, omp_get_thread_num());
    } catch (...) {
      next = count;
#pragma omp critical(logodds_failure)
      if (index < failedIndex) {
        failedIndex = index;
        failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace logodds
