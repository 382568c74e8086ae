#include "core/matrix/residue_order.h"

#include <algorithm>

#include "core/io/text.h"
#include "core/matrix/residue_likeness.h"

namespace logodds {

std::string orderedResidues(ResidueOrder order, const SubstitutionMatrix& matrix) {
  if (order == ResidueOrder::Chemistry && !matrix.alphabet.groups().empty())
    return joined(matrix.alphabet.groups(), "");
  if (order == ResidueOrder::Clustered) return ResidueTree(matrix).order();
  std::string residues(matrix.alphabet.residues());
  if (order == ResidueOrder::Alphabetical) std::ranges::sort(residues);
  return residues;
}

}  // namespace logodds
