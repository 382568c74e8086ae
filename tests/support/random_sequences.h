#pragma once

#include "core/base/random.h"
#include "core/model/library.h"

namespace logodds::test {

/// Drawn from Robinson's frequencies.
std::string randomResidues(size_t length, Random& random);
/// Each residue is replaced with this chance, and deleted or followed by an insertion with a tenth of it.
std::string mutatedResidues(const std::string& residues, double chance, Random& random);

struct RandomLibraryShape {
  int superfamilies = 100;
  int members = 6;
  int shortest = 30;
  int longest = 200;
  double mutation = 0.45;
  uint64_t seed = 1;
};

/// Superfamilies, two to a fold, each descended from a random ancestor. Descriptions are SCOP codes.
Library randomLibrary(const RandomLibraryShape& shape);

}  // namespace logodds::test
