#include <algorithm>
#include <cmath>

#include "core/base/decimal.h"

namespace logodds {

Message describeDuration(double seconds) {
  if (seconds < 90) return Message::tr("%1 s").with(std::max(1L, std::lround(seconds)));
  if (seconds < 90 * 60) return Message::tr("%1 min").with(std::lround(seconds / 60));
  if (seconds < 48 * 3600) return Message::tr("%1 h").with(decimalMessage(seconds / 3600, 1));
  return Message::tr("%1 days").with(decimalMessage(seconds / 86400, 1));
}

}  // namespace logodds
