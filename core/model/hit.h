#pragma once

#include <cstdint>

namespace logodds {

/// One ordered pair from a search of a library against itself, by place in the library.
struct Hit {
  uint32_t query = 0;
  uint32_t subject = 0;
  /// Higher is better, and comparable across queries: a z-score, or -ln E for another program's hits.
  float strength = 0;

  bool operator==(const Hit&) const = default;
};

}  // namespace logodds
