#include "core/align/pairwise/query.h"

#include <algorithm>

#include "core/base/error.h"

namespace logodds {

CodeTable residueCodes(Alphabet alphabet) {
  CodeTable table = alphabet.codes();
  table['-'] = alphabet.unknown();
  return table;
}

Codes encodeResidues(std::string_view residues, Alphabet alphabet) {
  const CodeTable table = residueCodes(alphabet);
  Codes codes(residues.size());
  std::ranges::transform(residues, codes.begin(), [&](uint8_t letter) { return table[letter]; });
  return codes;
}

Codes encodeSequence(const Sequence& sequence) {
  return encodeResidues(sequence.residues, sequence.alphabet);
}

std::string lettersOf(CodeSpan codes, Alphabet alphabet) {
  const std::string_view all = alphabet.letters();
  std::string letters(codes.size(), 0);
  std::ranges::transform(codes, letters.begin(), [all](Code code) { return all[code]; });
  return letters;
}

Codes reverseComplement(CodeSpan codes, Alphabet alphabet) {
  std::array<Code, kMostLetters> complements{};
  for (Code code = 0; code < alphabet.letterCount(); ++code) complements[code] = alphabet.complementOf(code);
  Codes other(codes.size());
  std::ranges::transform(codes, other.rbegin(), [&](Code code) { return complements[code]; });
  return other;
}

void checkGapCosts(GapCosts gaps) {
  constexpr int kHighestCost = 100'000;
  if (std::min(gaps.open, gaps.extend) < 0 || std::max(gaps.open, gaps.extend) > kHighestCost)
    throw UsageError(Message::tr("Gap costs must lie between 0 and %1").with(kHighestCost));
}

}  // namespace logodds
