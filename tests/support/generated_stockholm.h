#pragma once

#include "tests/support/generated_families.h"

namespace logodds::test {

/// So many families of one shape, named F0, F1 and so on; the same every time.
inline std::string generatedStockholm(int count, const FamilyShape& shape) {
  Random random(1);
  std::string text;
  for (int family = 0; family < count; ++family)
    text += stockholmText(generateFamily("F" + std::to_string(family), shape, random));
  return text;
}

}  // namespace logodds::test
