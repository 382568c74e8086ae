#include "core/derive/family_stream.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <map>
#include <mutex>
#include <utility>

#include "core/base/parallel.h"
#include "core/derive/clusters/cluster_tree.h"

namespace logodds {
namespace {

constexpr size_t kBatchCells = 1 << 17;
constexpr size_t kBatchFamilies = 512;
// How far reading may run ahead of the work, and the work ahead of a slow batch that is next to be merged.
constexpr size_t kMostWaitingBatches = 48;
constexpr size_t kMostWaitingCells = 1 << 25;
constexpr size_t kMostUnmergedBatches = 512;

struct Batch {
  size_t number = 0;
  size_t cells = 0;
  std::vector<Alignment> families;
};

class BatchQueue {
 public:
  explicit BatchQueue(const BatchWork& work) : work_(work) {}

  /// The reader works too whenever it is ahead, so that one thread is enough.
  void push(Batch batch) {
    std::unique_lock lock(mutex_);
    batch.number = pushed_++;
    if (std::ranges::any_of(batch.families, needsAllThreads)) {
      // Only on a thread outside the loop that serves this queue do loops run in parallel. The others run
      // out of batches meanwhile.
      lock.unlock();
      std::async(std::launch::async, [&] { workOn(std::move(batch)); }).get();
      lock.lock();
    } else {
      waitingCells_ += batch.cells;
      waiting_.push_back(std::move(batch));
      changed_.notify_all();
    }
    while (!failed_ && isFarAhead()) {
      if (waiting_.empty())
        changed_.wait(lock);
      else
        workOnNext(lock);
    }
    if (failed_) throw Abandoned();
  }

  void close() { raise(closed_); }

  /// Works until the queue is closed and empty. `read` comes first, on the one thread that reads.
  void serve(const std::function<void()>& read) {
    try {
      if (read) read();
      std::unique_lock lock(mutex_);
      while (true) {
        changed_.wait(lock, [this] { return failed_ || closed_ || !waiting_.empty(); });
        if (failed_ || waiting_.empty()) return;
        workOnNext(lock);
      }
    } catch (const Abandoned&) {  // the thread that failed has the cause
    } catch (...) {
      raise(failed_);
      throw;
    }
  }

 private:
  struct Abandoned {};

  void raise(bool& flag) {
    const std::lock_guard lock(mutex_);
    flag = true;
    changed_.notify_all();
  }

  [[nodiscard]] bool isFarAhead() const {
    return waiting_.size() > kMostWaitingBatches ||
           (waiting_.size() > 1 && waitingCells_ > kMostWaitingCells) ||
           finished_.size() > kMostUnmergedBatches;
  }

  void workOnNext(std::unique_lock<std::mutex>& lock) {
    Batch batch = std::move(waiting_.front());
    waiting_.pop_front();
    waitingCells_ -= batch.cells;
    lock.unlock();
    workOn(std::move(batch));
    lock.lock();
  }

  void workOn(Batch batch) {
    BatchMerge merge = work_(batch.families);
    batch.families.clear();
    const std::lock_guard lock(mutex_);
    finished_.emplace(batch.number, std::move(merge));
    while (auto next = finished_.extract(merged_)) {
      next.mapped()();
      ++merged_;
    }
    changed_.notify_all();
  }

  const BatchWork& work_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Batch> waiting_;
  std::map<size_t, BatchMerge> finished_;
  size_t waitingCells_ = 0;
  size_t pushed_ = 0;
  size_t merged_ = 0;
  bool closed_ = false;
  bool failed_ = false;
};

}  // namespace

void streamFamilies(const std::vector<Path>& paths, const BatchWork& work, Progress& progress,
                    const FamilyLetters& letters) {
  BatchQueue queue(work);
  const std::function<void()> read = [&] {
    Batch batch;
    const auto gather = [&](Alignment&& family) {
      batch.cells += family.cells().size();
      batch.families.push_back(std::move(family));
      if (batch.cells >= kBatchCells || batch.families.size() >= kBatchFamilies)
        queue.push(std::exchange(batch, {}));
    };
    forEachAlignedFamily(paths, gather, progress, letters);
    queue.push(std::move(batch));
    queue.close();
  };
  // The loop gets a progress of its own: were it to skip the reader on a cancel, the others would wait for
  // ever.
  Progress uncancellable;
  parallelFor(threadCount(), uncancellable, [&](size_t index) { queue.serve(index == 0 ? read : nullptr); });
}

}  // namespace logodds
