#pragma once

#include "core/io/line_reader.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// A matrix in any layout of docs/formats.md, with what its header says and no more. A table of target
/// frequencies gives `targetFrequencies` and no scores. To get one that is ready for use, call loadMatrix()
/// or importMatrix() of core/matrix/matrix_library.h.
/// `entry` chooses among the matrices of an AAindex file. The alphabet is the one that the file names, or
/// else the stated one, or else one that the columns fit.
SubstitutionMatrix readMatrix(LineReader& lines, std::string_view entry = {},
                              const AlphabetChoice& alphabet = {});

struct MatrixEntry {
  std::string accession;
  std::string title;
};

/// The matrices of an AAindex file; none for a file of another kind.
std::vector<MatrixEntry> matrixEntries(LineReader& lines);

/// Whether a text that starts so is a matrix, or is meant as one.
bool startsMatrix(std::string_view text);

}  // namespace logodds
