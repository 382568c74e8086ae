#pragma once

#include "core/formats/line_reader.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// A matrix in any layout of docs/formats.md, with what its header says and no more. A table of target
/// frequencies gives `targetFrequencies` and no scores. To get one that is ready for use, call loadMatrix()
/// or importMatrix() of core/matrix/matrix_library.h.
SubstitutionMatrix readMatrix(LineReader& lines);

/// Whether a line near the start of the text names the columns of a matrix.
bool startsMatrix(std::string_view text);

}  // namespace logodds
