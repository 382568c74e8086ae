#pragma once

#include "app/cli/arguments.h"
#include "core/base/error.h"
#include "core/search/all_against_all.h"

namespace logodds {

/// --memory, for the commands that search a library against itself.
class MemoryArgument {
 public:
  Argument argument() {
    return {"--memory", &megabytes_, "The memory budget; less is slower, with the same result", "MB"};
  }

  [[nodiscard]] size_t bytes() const {
    constexpr int kLeastMegabytes = 200;
    if (megabytes_ < kLeastMegabytes)
      throw UsageError(Message::tr("--memory must be at least %1 (MB)").with(kLeastMegabytes));
    return static_cast<size_t>(megabytes_) * 1'000'000;
  }

 private:
  int megabytes_ = static_cast<int>(AllAgainstAllOptions().memoryBytes / 1'000'000);
};

}  // namespace logodds
