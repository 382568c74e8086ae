#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// A table of the residues' scores to \input, with the header as comments. Whole scores need no package.
std::string latexMatrixText(const std::vector<std::string>& header, const SubstitutionMatrix& matrix);

}  // namespace logodds
