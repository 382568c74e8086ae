#pragma once

#include "core/base/message.h"

// Lists as a sentence has them.
namespace logodds {

/// "A, B and C". Of more than a dozen, the rest are counted.
Message listInProse(const std::vector<Message>& items);
Message listInProse(const std::vector<std::string>& names);
/// Of numbers that ascend: "9, 11 and 14", "5 to 20", or "30 to 90 in steps of 5".
Message numbersInProse(const std::vector<int>& numbers);

}  // namespace logodds
