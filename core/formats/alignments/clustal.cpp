#include <algorithm>

#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

bool isConsensus(std::string_view line) {
  return std::ranges::all_of(
      line, [](char mark) { return isBlank(mark) || mark == '*' || mark == ':' || mark == '.'; });
}

std::string_view withoutCount(std::string_view text) {
  while (!text.empty() && isDigit(text.back())) text.remove_suffix(1);
  return trimmed(text);
}

}  // namespace

std::string_view clustalResidues(std::string_view line) {
  takeWord(line);
  const std::string_view residues = withoutCount(trimmed(line));
  const auto isCell = [](char cell) { return isLetter(cell) || contains("-.~*!?", {&cell, 1}); };
  return std::ranges::all_of(residues, isCell) ? residues : std::string_view();
}

Alignment readClustal(LineReader& lines) {
  RowCollector collector(lines);
  std::string_view line;
  while (lines.nextFilled(line) && line[0] == '#') continue;
  // The header may be missing, and then the first line is a row like the next.
  if (const std::string first(line); lines.next(line)) {
    lines.putBack();
    const std::string_view residues = clustalResidues(first);
    const size_t nextSize = clustalResidues(line).size();
    if (!residues.empty() &&
        (residues.size() == nextSize || (nextSize > 0 && residues == upperCased(residues))) &&
        !upperCased(first).starts_with("CLUSTAL"))
      collector.addPiece(firstWord(first), residues);
  }
  while (lines.next(line)) {
    if (isConsensus(line)) {
      collector.endBlock();
    } else if (line[0] != '#' && line != "//") {
      const std::string_view name = takeWord(line);
      const std::string_view residues = withoutCount(line);
      if (name == "CLUSTAL" || (name == "MUSCLE" && contains(residues, "(")))
        lines.fail(Message::tr("a second alignment starts here; give each its own file"));
      if (residues.empty())
        lines.fail(Message::tr("expected a name and its residues, but found \"%1\"").with(excerpt(name)));
      collector.addPiece(name, residues);
    }
  }
  Alignment alignment = collector.finish(nameOfFile(lines.name()));
  collector.report();
  return alignment;
}

}  // namespace logodds
