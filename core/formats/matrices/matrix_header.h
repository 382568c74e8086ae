#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// Takes name, method, threshold, source, unit, H and E from the text around a matrix, one line each and
/// without its "#": in our own words, or in those of BLOSUM, PAM, VTML, PFASUM, MMseqs2 and AAindex.
/// Scores in bits that name the unit they were rounded in are put into that unit, and kept as
/// `unroundedBits`.
void readMatrixHeader(const std::vector<std::string>& lines, SubstitutionMatrix& matrix);

/// The same lines for writing.
std::vector<std::string> matrixHeader(const SubstitutionMatrix& matrix);
/// In the words of the BLOSUM program where it has any. The unit is for tables whose title does not give it.
std::vector<std::string> henikoffHeader(const SubstitutionMatrix& matrix, bool withUnit);

}  // namespace logodds
