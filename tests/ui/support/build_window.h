#pragma once

#include "tests/ui/support/test_window.h"

namespace logodds::test {

/// The window on the Build page, at rest, with one file of alignments as the source "data".
class BuildWindow : public TestWindow {
 public:
  explicit BuildWindow(const Path& file, const DerivationOptions& options = {});

  /// Settles, and waits for the counts that follow a pause of the slider.
  void rest();
  /// Clicks on one of the tabs of details, and rests.
  void showTab(const QString& title);
};

}  // namespace logodds::test
