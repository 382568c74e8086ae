#pragma once

#include "core/model/substitution_matrix.h"

// Layouts only: each writes the letters and numbers that it is given. core/matrix/matrix_export.h chooses
// them.
namespace logodds {

/// NCBI's layout: comments, a line of letters, and the full square with a letter before each row.
std::string squareMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix);
std::string csvMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix);

/// The three tables of the BLOSUM program of 1992.
enum class HenikoffTable { Frequencies, Bits, Scores };
/// That program's header, then ours for what it lacks, and the lower triangle without row labels.
std::string henikoffMatrixText(const SubstitutionMatrix& matrix, HenikoffTable table);

}  // namespace logodds
