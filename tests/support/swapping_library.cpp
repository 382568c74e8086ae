#include "tests/support/swapping_library.h"

#include "tests/support/random_sequences.h"

namespace logodds::test {

Library swappingLibrary(int superfamilies) {
  Library library = randomLibrary(
      {.superfamilies = superfamilies, .members = 4, .shortest = 35, .longest = 60, .mutation = 0.25});
  Random random(7);
  for (Sequence& sequence : library.sequences)
    for (char& letter : sequence.residues)
      if (const size_t at = kSwappedPairs.find(letter); at != std::string::npos && random.uniform() < 0.4)
        letter = kSwappedPairs[at ^ 1];
  return library;
}

}  // namespace logodds::test
