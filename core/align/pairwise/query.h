#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/model/scoring.h"
#include "core/model/sequence.h"

namespace logodds {

using Codes = std::vector<Code>;
using CodeSpan = std::span<const Code>;

/// For sequences, in which a gap is as unknown as any other character that is no letter.
CodeTable residueCodes(Alphabet alphabet);
Codes encodeResidues(std::string_view residues, Alphabet alphabet = {});
Codes encodeSequence(const Sequence& sequence);
std::string lettersOf(CodeSpan codes, Alphabet alphabet = {});
/// The other strand of DNA or RNA.
Codes reverseComplement(CodeSpan codes, Alphabet alphabet);

/// A view of what is aligned against subjects: a sequence under a matrix, or a profile.
struct Query {
  CodeSpan residues;
  /// A row for each residue. If empty, each residue takes its row of the matrix.
  std::span<const ScoreRow> profile;

  [[nodiscard]] size_t length() const { return residues.size(); }
  [[nodiscard]] const ScoreRow& row(size_t position, const ScoreTable& table) const {
    return profile.empty() ? table[residues[position]] : profile[position];
  }
};

/// Throws a UsageError for costs that are negative or absurdly high.
void checkGapCosts(GapCosts gaps);

}  // namespace logodds
