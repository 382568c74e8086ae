#pragma once

#include "tests/ui/support/action_time.h"

namespace logodds::test {

/// Works the window's controls by their object names, and prints a row of the benchmarks' table for each.
class TimedControls {
 public:
  /// Each row starts with `subject`.
  TimedControls(TestWindow& window, std::string subject) : window_(window), subject_(std::move(subject)) {}

  void time(const std::string& what, const std::function<void()>& action) const;
  void press(const char* button) const;
  /// A spin box or a slider.
  void set(const char* control, int value) const;
  /// A combo box or a tab widget.
  void pick(const char* control, int index) const;
  void pick(const char* box, const char* entry) const;
  /// Opens the list of a combo box.
  void list(const char* box) const;
  void type(const char* field, const char* text) const;
  void sort(const char* table, int column) const;
  /// Chooses this file in the dialog that the button opens.
  void pressWithFile(const char* button, const Path& file) const;

  // These print the time of a frame.
  /// The first rows, one after the other.
  void walk(const char* table) const;
  void mouse(const char* plot) const;
  void scroll(const char* area) const;
  void slide(const char* slider) const;

 private:
  [[nodiscard]] std::string titled(const std::string& what) const { return subject_ + ": " + what; }

  TestWindow& window_;
  std::string subject_;
};

/// A benchmark with arguments takes only the inputs that they name, which is how to profile one.
bool isWanted(const char* input);

}  // namespace logodds::test
