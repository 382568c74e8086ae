#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// One of builtInMatrixNames(), spelt exactly so, with its publication's facts.
SubstitutionMatrix builtInMatrix(const std::string& name);

/// The first built-in matrix with these 20 by 20 scores.
std::optional<SubstitutionMatrix> builtInMatrixWith(const ResidueSquare& scores);

/// Fills in method, threshold, source and citation, and for some matrices unit and entropy, from the
/// publication of the matrix of that name. Does nothing for a name of no known series.
void addPublication(SubstitutionMatrix& matrix);

/// Orders by series, BLOCKS release and number: BLOSUM90 before BLOSUM100.
void sortMatrixNames(std::vector<std::string>& names);

}  // namespace logodds
