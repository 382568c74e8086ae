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

}  // namespace logodds
