#include "tests/ui/support/action_time.h"

#include <QCoreApplication>
#include <QTimer>

#include <ctime>
#include <fmt/format.h>

#include "tests/support/measure.h"

namespace logodds::test {
namespace {

double millisecondsOn(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

/// A change may queue a refresh, that a layout, and that a paint.
void handleQueuedEvents() {
  for (int round = 0; round < 4; ++round) QCoreApplication::processEvents();
}

}  // namespace

ActionTime timeAction(const Workspace& workspace, const std::function<void()>& action) {
  ActionTime time;
  const double start = millisecondsOn(CLOCK_MONOTONIC);
  double wall = start;
  double processor = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
  const auto tick = [&] {
    const double lastWall = std::exchange(wall, millisecondsOn(CLOCK_MONOTONIC));
    const double lastProcessor = std::exchange(processor, millisecondsOn(CLOCK_THREAD_CPUTIME_ID));
    time.stall = std::max(time.stall, wall - lastWall);
    time.busy = std::max(time.busy, processor - lastProcessor);
  };
  QTimer timer;
  QObject::connect(&timer, &QTimer::timeout, tick);
  timer.start(1);

  action();
  for (handleQueuedEvents(); !workspace.jobs.open().empty(); handleQueuedEvents())
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  tick();
  time.result = wall - start;
  return time;
}

void reportAction(const std::string& what, TestWindow& window, const std::function<void()>& action) {
  window.settle();
  const ActionTime time = timeAction(window.workspace, action);
  if (!window.errors().isEmpty()) throw std::runtime_error(what + ": " + window.errors().toStdString());
  reportFigure(what, time.result, fmt::format("ms, stall {:.0f} (busy {:.0f})", time.stall, time.busy),
               "stall <= 50");
}

void reportSteps(const std::string& what, int count, const std::function<void(int)>& step) {
  std::vector<double> frames;
  frames.reserve(static_cast<size_t>(count));
  for (int index = 0; index < count; ++index) {
    frames.push_back(1000 * secondsOf([&] {
                       step(index);
                       handleQueuedEvents();
                     }));
  }
  std::ranges::sort(frames);
  reportFigure(what, frames[frames.size() / 2], fmt::format("ms a frame, at worst {:.1f}", frames.back()),
               "<= 16");
}

}  // namespace logodds::test
