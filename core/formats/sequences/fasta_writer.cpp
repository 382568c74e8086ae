#include "core/formats/sequences/fasta_writer.h"

namespace logodds {
namespace {

void appendRecord(std::string& text, std::string_view header, std::string_view letters, Alphabet alphabet) {
  constexpr size_t kLineWidth = 60;
  const bool isTagged = text.empty() && !alphabet.isProtein() && !alphabet.isNucleotide();
  text.append(">").append(header);
  if (isTagged) text.append(kAlphabetTag).append(alphabet.definition()).append("]");
  text.append("\n");
  for (size_t at = 0; at < letters.size(); at += kLineWidth)
    text.append(letters.substr(at, kLineWidth)).append("\n");
}

}  // namespace

std::string fastaText(const Sequences& sequences) {
  std::string text;
  for (const Sequence& sequence : sequences)
    appendRecord(text, headerOf(sequence), sequence.residues, sequence.alphabet);
  return text;
}

std::string fastaText(const Alignment& alignment) {
  std::string text;
  for (size_t row = 0; row < alignment.rowCount(); ++row)
    appendRecord(text, alignment.rowName(row), alignment.row(row), alignment.alphabet);
  return text;
}

}  // namespace logodds
