
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

struct Locus {
  std::string name;
  size_t length = 0;
  bool isProtein = false;
};

/// "LOCUS  NP_000509  147 aa  linear  PRI 15-MAR-2015"
std::optional<Locus> locusOf(std::string_view line) {
  if (takeWord(line) != "LOCUS") return std::nullopt;
  const std::string_view name = takeWord(line);
  const auto length = parseCount(takeWord(line));
  const std::string unit = upperCased(takeWord(line));
  if (!length || (unit != "AA" && unit != "BP")) return std::nullopt;
  return Locus{std::string(name), *length, unit == "AA"};
}

/// Reads from after the LOCUS line through the closing one.
void scanGenPeptEntry(LineReader& lines, Locus locus, const RecordSink& sink) {
  const size_t opening = lines.lineNumber();
  std::string keyword, definition, letters;
  size_t length = 0;
  for (std::string_view line; lines.nextFilled(line) && !startsGenPeptEntry(line);) {
    if (closesRecord(lines, line)) {
      if (keyword != "ORIGIN") return sink.open(locus.name, opening);
      if (length == locus.length) return;
      lines.fail(Message::tr("entry %1 has %2 residues, but its LOCUS line says %3")
                     .with(excerpt(locus.name), length, locus.length));
    }
    if (keyword == "ORIGIN") {
      std::erase_if(letters = line, [](char byte) { return isBlank(byte) || isDigit(byte); });
      length += letters.size();
      sink.extend(letters, lines.lineNumber());
      continue;
    }
    if (!isBlank(line[0])) keyword = takeWord(line);
    if (keyword == "DEFINITION") definition.append(" ").append(trimmed(line));
    // The name that the same entry has in FASTA.
    if (keyword == "VERSION" && !firstWord(line).empty()) locus.name = firstWord(line);
    if (keyword == "ORIGIN" && definition.ends_with('.')) definition.pop_back();
    if (keyword == "ORIGIN") sink.open(locus.name + definition, opening);
  }
  lines.failAt(opening, Message::tr("the entry that starts here has no closing //; the file may be cut off"));
}

}  // namespace

bool startsGenPeptEntry(std::string_view line) {
  return line.starts_with("LOCUS") && locusOf(line);
}

void scanGenPept(LineReader& lines, const RecordSink& sink) {
  bool isFirst = true;  // a release's files start with a title
  for (std::string_view line; lines.nextFilled(line);) {
    const auto locus = locusOf(line);
    if (!locus && isFirst) continue;
    if (!locus)
      lines.fail(Message::tr("a GenPept entry starts with a LOCUS line, unlike \"%1\"").with(excerpt(line)));
    if (!locus->isProtein) lines.alphabet.declared = "dna";
    isFirst = false;
    scanGenPeptEntry(lines, *locus, sink);
  }
}

}  // namespace logodds
