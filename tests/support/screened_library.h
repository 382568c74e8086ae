#pragma once

#include "tests/support/random_sequences.h"

namespace logodds::test {

/// 2,000 short sequences: just enough for a sweep to be screened.
inline Sequences screenedLibrary() {
  return randomLibrary({.superfamilies = 500, .members = 4, .shortest = 25, .longest = 55, .mutation = 0.35})
      .sequences;
}

}  // namespace logodds::test
