#pragma once

#include "core/base/progress.h"
#include "core/model/sequence.h"
#include "core/model/substitution_matrix.h"

// A matrix for sequences of an unusual composition (Yu, Wootton and Altschul 2003).
namespace logodds {

/// The frequencies of the residues. One that never occurs counts half, with a note. Throws an Error that says
/// how many are needed if there are too few. `name` is for messages.
ResidueVector compositionOf(const Sequences& sequences, const std::string& name, Progress& progress);

/// Of all target frequencies with this background, those nearest to the matrix's in relative entropy. The
/// unit, the letters and the gap costs stay. `name` is that of the sequences.
SubstitutionMatrix adjustedMatrix(const SubstitutionMatrix& matrix, const ResidueVector& composition,
                                  const std::string& name);

/// The same for the sequences of a file.
SubstitutionMatrix adjustedToFile(const SubstitutionMatrix& matrix, const std::filesystem::path& file,
                                  const std::string& name, Progress& progress,
                                  std::optional<Alphabet> stated);

/// What that did.
struct Adjustment {
  struct Residue {
    char letter = 0;
    double before = 0;  ///< its frequency
    double after = 0;
    double shift = 0;  ///< in bits. A pair's score moves by those of both its residues.
  };

  std::vector<Residue> residues;  ///< the largest shift first
  int raised = 0;                 ///< scores, of the unordered pairs
  int lowered = 0;

  /// Names the residues that moved most.
  [[nodiscard]] Message cause() const;
};

Adjustment adjustmentBetween(const SubstitutionMatrix& matrix, const SubstitutionMatrix& adjusted);

}  // namespace logodds
