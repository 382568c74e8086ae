#pragma once

#include "tests/support/random_sequences.h"

namespace logodds::test {

/// 520 short sequences: enough for a large library's statistics, and searched in milliseconds.
inline Sequences shortLibrary(uint64_t seed = 1) {
  return randomLibrary({.superfamilies = 104, .members = 5, .shortest = 25, .longest = 70, .seed = seed})
      .sequences;
}

}  // namespace logodds::test
