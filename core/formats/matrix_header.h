#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// Takes name, method, threshold, source, unit, H and E from the text around a matrix, one line each and
/// without its "#": in our own words, or in those of BLOSUM, PAM, VTML, PFASUM, MMseqs2 and AAindex.
void readMatrixHeader(const std::vector<std::string>& lines, SubstitutionMatrix& matrix);

/// The same lines for writing. `withUnit` is false for tables that are not in the matrix's unit.
std::vector<std::string> matrixHeader(const SubstitutionMatrix& matrix, bool withUnit = true);

}  // namespace logodds
