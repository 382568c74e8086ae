#include "core/base/jobs.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"

namespace logodds {

std::optional<double> Job::secondsLeft() const {
  const std::lock_guard lock(mutex_);
  const double fraction = progress_.fraction();
  if (state_ != State::Running || progress_.isPaused() || fraction <= 0) return std::nullopt;
  const double elapsed = std::chrono::duration<double>(Clock::now() - started_).count();
  if (elapsed < 1) return std::nullopt;
  return elapsed * (1 - fraction) / fraction;
}

bool Job::waitFor(std::chrono::milliseconds patience) const {
  std::unique_lock lock(mutex_);
  return ended_.wait_for(lock, patience, [this] { return hasEnded(); });
}

void Job::rethrowFailure() const {
  if (failure_) std::rethrow_exception(failure_);
}

void Job::run() {
  {
    const std::lock_guard lock(mutex_);
    started_ = Clock::now();
    state_ = State::Running;
  }
  State outcome = State::Done;
  try {
    work_(progress_);
  } catch (const Cancelled&) {
    outcome = State::Cancelled;
  } catch (...) {
    failure_ = std::current_exception();
    error_ = describeCurrentException();
    outcome = State::Failed;
  }
  end(outcome);
}

void Job::end(State state) {
  work_ = {};  // a listed job must not keep its inputs alive
  {
    const std::lock_guard lock(mutex_);
    state_ = state;
  }
  ended_.notify_all();
  if (const auto onEnd = std::exchange(onEnd_, {})) onEnd(*this);
}

void Job::setPaused(bool paused) {
  const std::lock_guard lock(mutex_);
  if (paused == progress_.isPaused()) return;
  if (paused)
    pausedAt_ = Clock::now();
  else
    started_ += Clock::now() - pausedAt_;
  progress_.setPaused(paused);
}

JobPool::JobPool() {
  // Several interactive workers, so that loading a file does not hold up a slider.
  for (const Lane lane :
       {Lane::Long, Lane::Download, Lane::Interactive, Lane::Interactive, Lane::Interactive})
    workers_.emplace_back([this, lane] { serve(lane); });
}

JobPool::~JobPool() {
  std::vector<JobPointer> unfinished;
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    unfinished = running_;
    unfinished.insert(unfinished.end(), waiting_.begin(), waiting_.end());
  }
  for (const JobPointer& job : unfinished) cancel(job);
  changed_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

JobPool::JobPointer JobPool::submit(Message title, Lane lane, std::function<void(Progress&)> work,
                                    std::function<void(const Job&)> onEnd) {
  auto job = std::make_shared<Job>();
  job->title_ = std::move(title);
  job->lane_ = lane;
  job->work_ = std::move(work);
  job->onEnd_ = std::move(onEnd);
  const std::lock_guard lock(mutex_);
  waiting_.push_back(job);
  changed_.notify_all();
  return job;
}

void JobPool::cancel(const JobPointer& job) {
  job->progress_.cancel();
  std::unique_lock lock(mutex_);
  const bool wasQueued = std::erase(waiting_, job) > 0;
  lock.unlock();
  if (wasQueued) job->end(Job::State::Cancelled);
}

void JobPool::setPaused(const JobPointer& job, bool paused) {
  const std::lock_guard lock(mutex_);
  job->setPaused(paused);
  changed_.notify_all();
}

void JobPool::move(const JobPointer& job, size_t position) {
  const std::lock_guard lock(mutex_);
  if (job->lane_ != Lane::Long || std::erase(waiting_, job) == 0) return;
  const auto isAtPosition = [&](const JobPointer& other) {
    return other->lane_ == Lane::Long && position-- == 0;
  };
  waiting_.insert(std::ranges::find_if(waiting_, isAtPosition), job);
}

std::vector<JobPool::JobPointer> JobPool::queued() const {
  const std::lock_guard lock(mutex_);
  std::vector<JobPointer> jobs(waiting_.begin(), waiting_.end());
  std::erase_if(jobs, [](const JobPointer& job) { return job->lane_ != Lane::Long; });
  return jobs;
}

void JobPool::serve(Lane lane) {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    const auto next = std::ranges::find_if(
        waiting_, [lane](const auto& job) { return job->lane_ == lane && !job->progress_.isPaused(); });
    if (next == waiting_.end()) {
      changed_.wait(lock);
      continue;
    }
    const JobPointer job = *next;
    waiting_.erase(next);
    running_.push_back(job);
    lock.unlock();
    job->run();
    lock.lock();
    std::erase(running_, job);
  }
}

}  // namespace logodds
