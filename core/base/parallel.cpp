#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <omp.h>
#include <thread>

namespace logodds {
namespace {

std::atomic<int> chosenThreads = 0;
thread_local bool isInLoop = false;

/// The OpenMP threads that help one caller with all its loops. They stay in one parallel region and soon
/// sleep between loops. At the end of a region they would spin for milliseconds, which on a busy machine
/// keeps the thread that they wait for off its core: short loops then take six times as long.
class LoopHelpers {
 public:
  explicit LoopHelpers(int count)
      : count_(count), region_([this] {
#pragma omp parallel num_threads(count_)
          serve(omp_get_thread_num() + 1);
        }) {
  }
  ~LoopHelpers() {
    {
      const std::lock_guard lock(mutex_);
      isEnding_ = true;
    }
    wanted_.notify_all();
    region_.join();
  }
  LoopHelpers(const LoopHelpers&) = delete;
  LoopHelpers& operator=(const LoopHelpers&) = delete;

  [[nodiscard]] int count() const { return count_; }

  /// Calls work(0), and work(helper) on each helper that wakes before that returns. `work` must not throw.
  void share(const std::function<void(int)>& work) {
    std::unique_lock lock(mutex_);
    work_ = &work;
    ++round_;
    lock.unlock();
    wanted_.notify_all();
    work(0);
    waitBriefly([this] { return working_ == 0; });
    lock.lock();
    work_ = nullptr;
    finished_.wait(lock, [this] { return working_ == 0; });
  }

 private:
  void serve(int helper) {
    isInLoop = true;
    std::unique_lock lock(mutex_);
    for (uint64_t served = 0;;) {
      wanted_.wait(lock, [&] { return isEnding_ || (work_ && round_ != served); });
      if (isEnding_) return;
      served = round_;
      const auto& work = *work_;
      ++working_;
      lock.unlock();
      work(helper);
      lock.lock();
      if (--working_ == 0) finished_.notify_one();
      lock.unlock();
      waitBriefly([&] { return round_ != served; });
      lock.lock();
    }
  }

  int count_;
  std::mutex mutex_;
  std::condition_variable wanted_, finished_;
  const std::function<void(int)>* work_ = nullptr;
  std::atomic<uint64_t> round_ = 0;
  std::atomic<int> working_ = 0;
  bool isEnding_ = false;
  std::thread region_;
};

}  // namespace

void setThreadCount(int threads) {
  chosenThreads = threads;
}

int threadCount() {
  return chosenThreads > 0 ? chosenThreads.load() : omp_get_max_threads();
}

int availableThreads() {
  return isInLoop ? 1 : threadCount();
}

bool waitBriefly(const std::function<bool()>& holds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(50);
  while (!holds())
    if (std::chrono::steady_clock::now() > end) return false;
  return true;
}

void detail::runParallel(size_t count, int threads, Progress& progress,
                         const std::function<void(size_t, int)>& body) {
  if (count <= 1 || threads == 1 || isInLoop) {
    for (size_t index = 0; index < count; ++index) {
      progress.check();
      body(index, 0);
    }
    return;
  }
  thread_local std::unique_ptr<LoopHelpers> helpers;
  if (!helpers || helpers->count() != threads - 1) helpers = std::make_unique<LoopHelpers>(threads - 1);
  std::atomic<size_t> next = 0;
  std::mutex failureMutex;
  std::exception_ptr failure;
  size_t failedIndex = count;
  isInLoop = true;
  helpers->share([&](int thread) {
    for (size_t index = next++; index < count; index = next++) {
      try {
        progress.check();
        body(index, thread);
      } catch (...) {
        next = count;
        if (const std::lock_guard lock(failureMutex); index < failedIndex) {
          failedIndex = index;
          failure = std::current_exception();
        }
      }
    }
  });
  isInLoop = false;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace logodds
