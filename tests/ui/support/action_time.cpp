#include "tests/ui/support/action_time.h"

#include <QCoreApplication>
#include <QTest>
#include <QTimer>

#include <ctime>
#include <fmt/format.h>

#include "tests/support/measure.h"
#include "ui/plots/plot.h"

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

void reportMouse(const std::string& what, Plot& plot) {
  constexpr int kFrames = 12;
  const auto along = [&](int step) { return plot.rect().center() + QPoint(5, 3) * step; };
  const auto move = [&](int step, Qt::MouseButtons held) {
    QMouseEvent event(QEvent::MouseMove, along(step), plot.mapToGlobal(along(step)), {}, held, {});
    QCoreApplication::sendEvent(&plot, &event);
  };
  reportSteps(what + ", hover", kFrames, [&](int step) { move(step, {}); });
  reportSteps(what + ", zoom", kFrames, [&](int) { scroll(plot, along(0), 0.25); });
  QTest::mousePress(&plot, Qt::LeftButton, {}, along(0));
  reportSteps(what + ", drag", kFrames, [&](int step) { move(step + 2, Qt::LeftButton); });
  QTest::mouseRelease(&plot, Qt::LeftButton, {}, along(0));
  QTest::mouseDClick(&plot, Qt::LeftButton);
}

}  // namespace logodds::test
