#pragma once

#include "core/matrix/amino_acids.h"
#include "core/matrix/likeness_tree.h"
#include "core/model/substitution_matrix.h"

// The residues as a matrix sees them.
namespace logodds {

/// By the correlation of their rows (Murphy, Wallqvist and Levy 2000).
struct ResidueTree {
  explicit ResidueTree(const SubstitutionMatrix& matrix);

  /// As they are drawn.
  [[nodiscard]] std::string order() const;
  /// That order, cut into so many groups. Throws a UsageError unless that is from 2 to all.
  [[nodiscard]] std::vector<std::string> groups(int count) const;
  [[nodiscard]] std::string newick() const;

  std::string leaves;  ///< the residue of each
  LikenessTree tree;
};

/// The residues along one of the two leading eigenvectors of the centred scores in bits.
struct ResidueAxis {
  std::vector<double> places;  ///< by code
  double share = 0;            ///< of the sum of the positive eigenvalues
  /// In protein, the property that correlates with it most, if that says much. It rises along the axis.
  const ResidueProperty* follows = nullptr;
  double correlation = 0;
};

std::array<ResidueAxis, 2> residueMap(const SubstitutionMatrix& matrix);

/// A matrix that cannot tell the residues of a group apart. Two groups score the log-odds of their summed
/// target frequencies, or their mean score if the matrix is no log-odds. It keeps the alphabet, and so scores
/// the same sequences; its unit is finer where the lower entropy needs that.
SubstitutionMatrix reducedMatrix(const SubstitutionMatrix& matrix, const std::vector<std::string>& groups);
/// Its scores in an alphabet with one letter for each group: the group's most frequent residue.
SubstitutionMatrix compactMatrix(const SubstitutionMatrix& reduced, const std::vector<std::string>& groups);

}  // namespace logodds
