#pragma once

#include "core/base/message.h"

namespace logodds {

/// "40 s", "12 min", "3.5 h" or "2.1 days".
Message describeDuration(double seconds);

}  // namespace logodds
