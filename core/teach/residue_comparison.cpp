#include "core/teach/residue_comparison.h"

#include <cmath>

#include "core/matrix/amino_acids.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {

Working compareResidues(const SubstitutionMatrix& matrix, Code first, Code second) {
  const Alphabet protein;
  const double score = matrix.at(first, second);
  const Message written = writtenDecimal(score, score == std::round(score) ? 0 : 1);
  if (first == second)
    return {Message::tr("%1 (%2) makes up %3% of all residues, and scores %4 with itself.")
                .with(kResidues[first], protein.nameOf(first),
                      writtenDecimal(100 * matrixFacts(matrix).background[first], 1), written)};
  Working working{
      Message::tr("%1 (%2) and %3 (%4) score %5.")
          .with(kResidues[first], protein.nameOf(first), kResidues[second], protein.nameOf(second), written)};
  if (const std::optional<double> scale = knownScale(matrix))
    working.push_back(Message::tr("Relatives show this pair %1 times as often as chance would.")
                          .with(writtenFigures(std::exp2(score / *scale), 2)));
  const auto difference = [&](std::string_view key) {
    return std::ranges::find(residueProperties(), key, &ResidueProperty::key)->differences[first][second];
  };
  working.push_back(Message::tr("They differ by %1 in hydropathy, %2 Å³ in volume and %3 in charge.")
                        .with(writtenDecimal(difference("hydrophobicity"), 1),
                              writtenNumber(difference("volume")), writtenNumber(difference("charge"))));
  return working;
}

}  // namespace logodds
