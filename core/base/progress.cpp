#include "core/base/progress.h"

#include <algorithm>

#include "core/base/error.h"

namespace logodds {

Progress::~Progress() {
  if (whole_) whole_->advance(units_ - unitsReported_);
}

void Progress::begin(Message stage, double total) {
  const std::lock_guard lock(mutex_);
  stage_ = std::move(stage);
  done_ = 0;
  total_ = total;
}

void Progress::describe(Message stage) {
  const std::lock_guard lock(mutex_);
  stage_ = std::move(stage);
}

void Progress::advance(double units) {
  const std::lock_guard lock(mutex_);
  done_ += units;
  if (!whole_ || total_ <= 0) return;
  // A step that begins a second stage must not move the whole backwards.
  const double reached = std::max(unitsReported_, units_ * std::min(1.0, done_ / total_));
  whole_->advance(reached - unitsReported_);
  unitsReported_ = reached;
}

void Progress::check() {
  if (whole_) return whole_->check();
  if (paused_) {
    std::unique_lock lock(mutex_);
    resumed_.wait(lock, [this] { return !paused_ || cancelled_; });
  }
  if (cancelled_) throw Cancelled();
}

void Progress::note(const Message& message) {
  if (whole_) whole_->note(message);
  const std::string text = message.text();
  const std::lock_guard lock(mutex_);
  if (noteTexts_.insert(text).second) notes_.push_back(message);
}

void Progress::cancel() {
  const std::lock_guard lock(mutex_);
  cancelled_ = true;
  resumed_.notify_all();
}

void Progress::setPaused(bool paused) {
  const std::lock_guard lock(mutex_);
  paused_ = paused;
  resumed_.notify_all();
}

double Progress::fraction() const {
  const std::lock_guard lock(mutex_);
  return total_ > 0 ? std::min(1.0, done_ / total_) : 0;
}

Message Progress::stage() const {
  const std::lock_guard lock(mutex_);
  return stage_;
}

std::vector<Message> Progress::notes() const {
  // A step has only its own.
  const std::lock_guard lock(mutex_);
  return notes_;
}

}  // namespace logodds
