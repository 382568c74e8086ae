#pragma once

#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// The k that the BLOSUM programs choose for a relative entropy in bits: max(2, round(2 / sqrt(H))).
int scaleForEntropy(double entropy);

/// The mean of `scores` over the residues that two letters stand for, weighted by `abundance` in any unit.
double meanScore(Alphabet alphabet, const ResidueSquare& scores, const ResidueVector& abundance, char row,
                 char column);

/// For the matrix's alphabet, sets its letters, scale, unroundedBits and whole-number scores. `extraLetters`,
/// such as "BZX*", follow the residues and score by meanScore(); * scores the lowest score, and 1 against
/// itself.
void setScores(SubstitutionMatrix& matrix, const ResidueSquare& bits, double scale,
               const ResidueVector& abundance, std::string_view extraLetters);

/// Throws a UsageError if a scale that the user chose gives scores that could not be read back.
void requireScoreLimit(const SubstitutionMatrix& matrix);

/// The matrix in units of 1/scale bit, rounded, from its unrounded scores where those are known. Throws if
/// its own unit is unknown.
SubstitutionMatrix rescaled(const SubstitutionMatrix& matrix, double scale);

/// Every score rounded in the matrix's own unit.
SubstitutionMatrix withWholeScores(SubstitutionMatrix matrix);

/// The matrix with exactly the residues and `extraLetters`. Rows that it lacks are filled in by
/// meanScore(), but protein's J as the higher of I and L, and * as in setScores().
SubstitutionMatrix withLetters(const SubstitutionMatrix& matrix, std::string_view extraLetters);

/// Rounded, halves away from zero, in the matrix's own unit or in 1/scale bit. In protein, U scores as C and
/// O as K.
ScoreTable scoreTable(const SubstitutionMatrix& matrix, std::optional<double> scale = {});

/// Those that the matrix states, or the published best for it, or else the usual costs for its unit, or for
/// 1/scale bit.
GapCosts defaultGaps(const SubstitutionMatrix& matrix, std::optional<double> scale = {});
/// "11/1"
std::string gapsText(GapCosts gaps);

}  // namespace logodds
