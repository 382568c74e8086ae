#pragma once

#include <functional>
#include <string>

namespace logodds::test {

/// Calls `action` with the name of each instruction set that this processor has, while Highway uses it.
void forEachInstructionSet(const std::function<void(const std::string&)>& action);

}  // namespace logodds::test
