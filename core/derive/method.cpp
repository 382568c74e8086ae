#include "core/derive/method.h"

#include <fmt/format.h>

#include "core/io/text.h"

namespace logodds {

std::optional<Method> methodNamed(std::string_view name) {
  for (const Method method : kMethods)
    if (upperCased(name) == upperCased(rulesOf(method).key)) return method;
  return std::nullopt;
}

std::string derivedName(Method method, int threshold, std::string_view source) {
  // The 1992 files call the matrix without clustering BLOSUMN.
  return fmt::format("{}{} from {}", rulesOf(method).name,
                     threshold == kNoClustering ? "N" : std::to_string(threshold), source);
}

}  // namespace logodds
