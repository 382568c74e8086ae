#pragma once

#include "core/model/alignment.h"

namespace logodds {

/// How much better the residues in a column agree than by chance, in one family or many. It tells rows that
/// only have one length from an alignment, and where the evidence is thin it believes in the alignment.
struct RowAgreement {
  double pairs = 0;          ///< of residues, in a sample of pairs of rows
  double score = 0;          ///< their sum under BLOSUM62, or in other alphabets by identity
  double chance = 0;         ///< the same if the residues were shuffled
  bool isOutOfStep = false;  ///< the rows are alike, but in other columns

  void add(const RowAgreement& other);
  /// Throws an Error if the rows are plainly not aligned. It names the family, or else speaks of them all.
  void requireAligned(std::string_view family = {}) const;
};

RowAgreement rowAgreementOf(const Alignment& family);

}  // namespace logodds
