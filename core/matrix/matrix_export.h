#pragma once

#include "core/matrix/matrix_facts.h"

namespace logodds {

/// ncbi, decimal, csv, latex, mmseqs, qij, sij and iij.
const std::vector<std::string>& matrixFormats();
/// The matrix as a file in one of matrixFormats(), with its origin, unit, H and E in the header.
std::string matrixText(const SubstitutionMatrix& matrix, std::string_view format = "ncbi");

/// SSEARCH, EMBOSS, parasail, MAFFT, MUSCLE, ClustalW, MMseqs2, DIAMOND, HMMER, LAST and Biopython.
const std::vector<std::string>& exportPrograms();

/// A matrix made ready for another program.
struct MatrixExport {
  std::string fileName;  ///< the one asked for, or one that the program accepts
  std::string text;
  std::string commandLine;  ///< with the file's name and the gap costs as that program counts them
  std::vector<Message> notes;
};

/// matrixText() with a file name, and notes on what the format loses. There is no command line.
MatrixExport convertMatrix(const SubstitutionMatrix& matrix, const std::string& format);

/// `program` is one of exportPrograms(), in any letter case. `gaps` count as everywhere here:
/// open + k * extend. A matrix or `fileName` that the program would misread is an error. `gapped` goes into
/// the header.
MatrixExport exportMatrix(const SubstitutionMatrix& matrix, std::string_view program, GapCosts gaps,
                          const std::string& fileName = {}, const std::optional<GappedFacts>& gapped = {});

}  // namespace logodds
