#include "core/matrix/method.h"

#include "core/formats/text.h"

namespace logodds {

std::optional<Method> methodNamed(std::string_view name) {
  for (const Method method : kMethods)
    if (upperCased(name) == upperCased(rulesOf(method).key)) return method;
  return std::nullopt;
}

}  // namespace logodds
