#pragma once

#include "app/cli/arguments.h"
#include "core/study/document/study.h"

namespace logodds {

/// --open and --extend, or --find-gaps.
class GapGridArguments {
 public:
  Argument opens();
  Argument extends();
  Argument find();
  /// Empty if none was given.
  [[nodiscard]] GapGrid grid() const;

 private:
  std::string opens_;
  std::string extends_;
  bool find_ = false;
};

}  // namespace logodds
