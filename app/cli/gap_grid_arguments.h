#pragma once

#include "app/cli/arguments.h"
#include "core/study/study.h"

namespace logodds {

/// --open and --extend.
class GapGridArguments {
 public:
  Argument opens();
  Argument extends();
  /// Empty if neither was given.
  [[nodiscard]] GapGrid grid() const;

 private:
  std::string opens_;
  std::string extends_;
};

}  // namespace logodds
