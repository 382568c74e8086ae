#pragma once

#include "tests/ui/support/test_window.h"

namespace logodds::test {

/// In milliseconds.
struct ActionTime {
  /// Until no job is left and the window is painted.
  double result = 0;
  /// The longest time for which the window handled no events.
  double stall = 0;
  /// The same in the processor time of the window's thread, which other programs hardly change.
  double busy = 0;
};

/// Runs the action and waits for its jobs. An action whose work starts on a timer must wait for that itself.
ActionTime timeAction(const Workspace& workspace, const std::function<void()>& action);

/// Times the action, and prints a row of the benchmarks' table. Throws if it leaves an error in the notes.
void reportAction(const std::string& what, TestWindow& window, const std::function<void()>& action);

/// For what follows the mouse: times step(0) to step(count - 1), each until it is painted, and prints the
/// median and the slowest.
void reportSteps(const std::string& what, int count, const std::function<void(int)>& step);
/// The frames of hovering over a plot, zooming into it, and dragging it.
void reportMouse(const std::string& what, Plot& plot);

}  // namespace logodds::test
