#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <set>
#include <vector>

#include "core/base/message.h"

namespace logodds {

/// A computation's line to whoever waits for it: how far it is, what it mapped or skipped, and whether
/// to pause or stop. Every member is safe to call from any thread.
class Progress {
 public:
  Progress() = default;
  /// One step of a larger job, worth `units` of its total. Notes, pausing and cancelling are shared.
  Progress(Progress& whole, double units) : whole_(&whole), units_(units) {}
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// Starts counting from 0 towards `total`, in any unit.
  void begin(Message stage, double total);
  /// Changes the text and keeps the count.
  void describe(Message stage);
  void advance(double units = 1);
  /// Throws Cancelled once cancelled, and waits while paused. Cheap; call it at least every 50 ms.
  void check();
  /// Tells the user of something that is no error. A repeated note is kept once.
  void note(const Message& message);

  void cancel();
  void setPaused(bool paused);
  [[nodiscard]] bool isCancelled() const { return whole_ ? whole_->isCancelled() : cancelled_.load(); }
  [[nodiscard]] bool isPaused() const { return paused_; }
  [[nodiscard]] double fraction() const;
  [[nodiscard]] Message stage() const;
  [[nodiscard]] std::vector<Message> notes() const;

 private:
  Progress* whole_ = nullptr;
  double units_ = 0;
  double unitsReported_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> paused_ = false;
  mutable std::mutex mutex_;
  std::condition_variable resumed_;
  Message stage_;
  double done_ = 0;
  double total_ = 0;
  std::vector<Message> notes_;
  std::set<std::string> noteTexts_;
};

}  // namespace logodds
