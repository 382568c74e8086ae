#include "tests/support/instruction_sets.h"

#include <hwy/targets.h>

namespace logodds::test {

void forEachInstructionSet(const std::function<void(const std::string&)>& action) {
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    action(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace logodds::test
