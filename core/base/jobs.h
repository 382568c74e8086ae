#pragma once

#include <chrono>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "core/base/progress.h"

namespace logodds {

/// Long jobs run one at a time, as each uses every core. Interactive ones never wait behind them, and
/// downloads wait only for each other.
enum class Lane { Interactive, Long, Download };

class Job {
 public:
  enum class State { Queued, Running, Done, Failed, Cancelled };

  [[nodiscard]] const Message& title() const { return title_; }
  [[nodiscard]] Lane lane() const { return lane_; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool hasEnded() const { return state_ >= State::Done; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  /// Why it failed. Read it only in the Failed state.
  [[nodiscard]] const Message& error() const { return error_; }
  /// From the pace so far, pauses left out; empty until there is enough to go by.
  [[nodiscard]] std::optional<double> secondsLeft() const;
  /// Whether it ended within `patience`.
  bool waitFor(std::chrono::milliseconds patience) const;
  /// Throws what the work threw, if anything. Call it once the job has ended.
  void rethrowFailure() const;

 private:
  friend class JobPool;
  using Clock = std::chrono::steady_clock;

  void run();
  void end(State state);
  void setPaused(bool paused);

  Message title_;
  Lane lane_ = Lane::Long;
  std::function<void(Progress&)> work_;
  std::function<void(const Job&)> onEnd_;
  Progress progress_;
  std::atomic<State> state_ = State::Queued;
  Message error_;
  std::exception_ptr failure_;
  mutable std::mutex mutex_;
  mutable std::condition_variable ended_;
  Clock::time_point started_;
  Clock::time_point pausedAt_;
};

/// Runs jobs in the background. Destroying it cancels them all and waits for the running ones.
class JobPool {
 public:
  using JobPointer = std::shared_ptr<Job>;

  JobPool();
  ~JobPool();

  /// `onEnd` is called exactly once, however the job ends, on whichever thread ends it.
  JobPointer submit(Message title, Lane lane, std::function<void(Progress&)> work,
                    std::function<void(const Job&)> onEnd = {});
  void cancel(const JobPointer& job);
  /// A paused job that is running keeps its lane; a queued one lets others pass.
  void setPaused(const JobPointer& job, bool paused);
  /// Moves a queued job to this place among those of queued().
  void move(const JobPointer& job, size_t position);
  /// The long jobs that wait, next first.
  [[nodiscard]] std::vector<JobPointer> queued() const;

 private:
  void serve(Lane lane);

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<JobPointer> waiting_;  ///< of all lanes
  std::vector<JobPointer> running_;
  bool closing_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace logodds
