#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// One of builtInMatrixNames(), spelt exactly so, with its publication's facts.
SubstitutionMatrix builtInMatrix(const std::string& name);

/// "+1/-1": one score for a match and one for a mismatch. "+1/-1 (RNA)" names its own alphabet, as the name
/// of the result does outside DNA. Nothing for any other text.
std::optional<SubstitutionMatrix> matchMismatchMatrix(std::string_view scores, Alphabet alphabet);

/// The first built-in protein matrix with these 20 by 20 scores.
std::optional<SubstitutionMatrix> builtInMatrixWith(const ResidueSquare& scores);

/// The residue frequencies behind the built-in matrix with these scores, if they are published. They are no
/// part of a matrix, whose rows for missing letters, and with them stored results, must not depend on them.
std::optional<ResidueVector> publishedBackground(const SubstitutionMatrix& matrix);

/// Fills in method, threshold, source and citation, and for some matrices unit and entropy, from the
/// publication of the matrix of that name. Does nothing for a name of no known series.
void addPublication(SubstitutionMatrix& matrix);
/// The same in a matrix that has only its name, and no scores.
SubstitutionMatrix publicationOf(const std::string& name);
/// The 62 of BLOSUM62; nothing for a name of no known series, or without a number.
std::optional<int> numberInSeries(std::string_view name);

/// Orders by series, BLOCKS release and number: BLOSUM90 before BLOSUM100.
void sortMatrixNames(std::vector<std::string>& names);

}  // namespace logodds
