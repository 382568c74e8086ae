#include "core/base/decimal.h"

#include <fmt/format.h>

namespace logodds {

Message decimalMessage(std::string_view number) {
  const size_t point = number.find('.');
  if (point == std::string_view::npos) return Message::literal(number);
  //: The whole and the fractional digits of a number.
  return Message::tr("%1.%2").with(number.substr(0, point), number.substr(point + 1));
}

Message decimalMessage(double number, int digits) {
  return decimalMessage(fmt::format("{:.{}f}", number, digits));
}

Message countMessage(size_t count) {
  if (count < 1000) return Message::literal(std::to_string(count));
  //: The thousands and the last three digits of a large number.
  return Message::tr("%1,%2").with(countMessage(count / 1000), fmt::format("{:03}", count % 1000));
}

}  // namespace logodds
