#include "tests/support/random_sequences.h"

#include <fmt/format.h>

#include "core/model/residues.h"

namespace logodds::test {

std::string randomResidues(size_t length, Random& random) {
  std::string residues(length, ' ');
  for (char& letter : residues) letter = kResidues[random.weighted(kRobinsonBackground)];
  return residues;
}

std::string mutatedResidues(const std::string& residues, double chance, Random& random) {
  std::string result;
  for (const char letter : residues) {
    if (!result.empty() && random.uniform() < chance / 20) continue;
    result += random.uniform() < chance ? randomResidues(1, random)[0] : letter;
    if (random.uniform() < chance / 20) result += randomResidues(random.between(1, 4), random);
  }
  return result;
}

Library randomLibrary(const RandomLibraryShape& shape) {
  Random random(shape.seed);
  Library library{.name = "random"};
  for (int superfamily = 0; superfamily < shape.superfamilies; ++superfamily) {
    const std::string label = fmt::format("a.{}.{}", superfamily / 2 + 1, superfamily % 2 + 1);
    library.labels.superfamilyNames.push_back(label);
    library.labels.foldOf.push_back(superfamily / 2);
    const std::string ancestor = randomResidues(random.between(shape.shortest, shape.longest), random);
    for (int member = 0; member < shape.members; ++member) {
      library.sequences.push_back({fmt::format("s{}_{}", superfamily, member), label + ".1",
                                   mutatedResidues(ancestor, shape.mutation, random)});
      library.labels.superfamilyOf.push_back(superfamily);
    }
  }
  return library;
}

}  // namespace logodds::test
