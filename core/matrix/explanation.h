#pragma once

#include "core/matrix/amino_acids.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// How far the amino acids' properties account for the scores of the 190 substitutions, or for the
/// differences between those of two matrices.
struct ScoreExplanation {
  /// The least-squares line of the scores against the differences in one property.
  struct Fit {
    const ResidueProperty* property = nullptr;
    double r2 = 0;
    double r2Unique = 0;  ///< what all properties together lose without this one
    double slope = 0;     ///< in bits for a unit of the property
    double intercept = 0;
  };

  std::string name;
  std::string minus;  ///< the name of the matrix that is subtracted, if any
  /// What stands in for a unit that is unknown, or for numbers that are no scores.
  std::vector<Message> notes;

  std::vector<std::pair<Code, Code>> pairs;
  std::vector<double> bits;    ///< of each pair, the mean of its two directions
  std::vector<double> fitted;  ///< the same from all properties together
  bool isFlat = false;         ///< all pairs have the same, so there is nothing to explain
  std::vector<Fit> fits;       ///< the best first
  double r2Together = 0;

  /// "PAM250 punishes changes of size more than BLOSUM62 does."
  [[nodiscard]] Message sentence() const;
  /// The sentences that bear it out.
  [[nodiscard]] std::vector<Message> details() const;
};

/// Of the scores as they stand, less those of `minus` if there is one. Throws unless they are for proteins.
ScoreExplanation explainScores(const SubstitutionMatrix& matrix, const SubstitutionMatrix* minus = nullptr);

}  // namespace logodds
