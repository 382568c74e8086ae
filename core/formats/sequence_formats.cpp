#include "core/formats/sequence_formats.h"

#include <algorithm>

#include "core/formats/swissprot.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

bool hasLine(std::string_view text, bool (*matches)(std::string_view)) {
  while (!text.empty())
    if (matches(trimmed(takeField(text, '\n')))) return true;
  return false;
}

/// Takes lines off `text` up to one that is neither blank nor a comment, and returns that.
std::string_view takeContentLine(std::string_view& text) {
  while (!text.empty())
    if (const auto line = trimmed(takeField(text, '\n')); !line.empty() && line[0] != '#' && line[0] != ';')
      return line;
  return {};
}

bool isBareResidues(std::string_view text) {
  // Words in capitals, or long ones, or numbered lines: not a sentence.
  size_t letters = 0, capitals = 0, words = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (!isLetter(byte) && !isDigit(byte) && !contains(" \t\n*-", {&byte, 1})) return false;
    letters += isLetter(byte) ? 1 : 0;
    capitals += byte >= 'A' && byte <= 'Z' ? 1 : 0;
    words += isLetter(byte) && (at == 0 || !isLetter(text[at - 1])) ? 1 : 0;
  }
  return letters > 0 && (capitals == letters || capitals == 0) && (words == 1 || letters >= 7 * words);
}

}  // namespace

SequenceFormat sequenceFormatOf(const LineReader& lines) {
  const std::string_view start = lines.start();
  const size_t firstByte = start.find_first_not_of(" \t\n");
  if (firstByte == std::string_view::npos) lines.failAt(0, Message::tr("the file is empty"));
  std::string_view rest = start;
  const std::string_view first = takeContentLine(rest);
  const std::string comments =
      upperCased(first.empty() ? start : start.substr(0, first.data() - start.data()));
  const std::string title = upperCased(first.substr(0, 200));

  if (contains(comments, "#NEXUS"))
    lines.failAt(0, Message::tr("NEXUS files are not read; save the alignment as FASTA or PHYLIP"));
  if (first.starts_with('>')) return SequenceFormat::Fasta;
  if (contains(comments, "STOCKHOLM") || contains(comments, "#=G")) return SequenceFormat::Stockholm;
  if (phylipSize(first)) return SequenceFormat::Phylip;
  if (title.starts_with("CLUSTAL") && !contains(title, "MSF")) return SequenceFormat::Clustal;
  if (hasLine(start, [](std::string_view line) { return firstWord(line) == "BL"; }) &&
      hasLine(start, [](std::string_view line) { return contains(line, ")"); }))
    return SequenceFormat::Blocks;
  if (hasLine(start, startsSwissProtEntry)) return SequenceFormat::SwissProt;
  if (hasLine(start, [](std::string_view line) { return contains(line, "MSF:"); }))
    return SequenceFormat::Msf;
  if (hasLine(start, [](std::string_view line) { return line.starts_with('>'); }))
    return SequenceFormat::Fasta;

  const size_t second = clustalResidues(takeContentLine(rest)).size();

  const bool hasNamedRows =
      second > 0 && (contains(title, "ALIGNMENT") || clustalResidues(first).size() == second ||
                     clustalResidues(takeContentLine(rest)).size() == second);
  // Bare residues may start with a position or a group of ten, but not with a name.
  const std::string_view opening = firstWord(first);
  const bool isNamed = hasNamedRows && !parseCount(opening) && opening.size() != second;
  if (!isNamed && isBareResidues(start)) return SequenceFormat::BareResidues;
  if (hasNamedRows) return SequenceFormat::Clustal;

  const std::string_view shown = first.empty() ? start.substr(firstByte) : first;
  lines.failAt(
      1 + std::count(start.data(), shown.data(), '\n'),
      Message::tr("\"%1\" starts none of the formats that are read: FASTA, Stockholm, BLOCKS, Clustal, "
                  "MSF, PHYLIP and Swiss-Prot")
          .with(excerpt(shown)));
}

}  // namespace logodds
