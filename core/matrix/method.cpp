#include "core/matrix/method.h"

#include <algorithm>
#include <cctype>

namespace logodds {

std::optional<Method> methodNamed(std::string_view name) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  for (const Method method : kMethods)
    if (std::ranges::equal(name, rulesOf(method).key, {}, lower)) return method;
  return std::nullopt;
}

}  // namespace logodds
