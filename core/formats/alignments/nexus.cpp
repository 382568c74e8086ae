#include "core/formats/alignments/command_text.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Reads from after the word MATRIX through its semicolon.
Alignment readNexusMatrix(LineReader& lines, CommandText& text, const CommandSettings& settings,
                          std::string name) {
  const auto isOn = [&](const char* key) { return settings.contains(key) && settings.at(key) != "NO"; };
  DeclaredSymbols symbols(settings, lines);
  if (isOn("TRANSPOSE") || isOn("NOLABELS"))
    lines.fail(
        Message::tr("a NEXUS matrix that is transposed or has no names is not read; save it as FASTA"));
  RowCollector collector(lines, symbols.dots());
  const size_t opening = lines.lineNumber(), width = declaredCount(settings, "NCHAR");
  const bool mayWrap = !isOn("INTERLEAVE") && !isOn("INTERLEAVED");
  std::unordered_map<std::string, size_t> rowOf;
  for (std::optional<size_t> row; text.hasMore();) {
    std::string_view& rest = text.rest();
    if (rest[0] == ';') {
      rest.remove_prefix(1);
      Alignment alignment = collector.finish(std::move(name));
      checkDeclaredSize(alignment, settings, "NTAX", "NCHAR", lines);
      collector.report();
      return alignment;
    }
    if (!row || !mayWrap || collector.rows()[*row].cells.size() >= width) {
      const auto [entry, isNew] = rowOf.emplace(text.takeToken(), collector.rows().size());
      row = isNew || (mayWrap && width > 0) ? collector.addRow(entry->first) : entry->second;
    }
    const std::string_view cells = rest.substr(0, rest.find(';'));
    collector.extend(*row, symbols.usual(cells));
    rest.remove_prefix(cells.size());
  }
  lines.failAt(opening,
               Message::tr("the matrix that starts here has no closing semicolon; the file may be cut off"));
}

}  // namespace

void readNexus(LineReader& lines, const AlignmentSink& take) {
  CommandText text(lines);
  CommandSettings settings;
  bool isData = false;
  size_t families = 0;
  while (text.hasMore()) {
    const std::string command = upperCased(text.takeToken());
    if (command == "#NEXUS" || command == ";") continue;
    if (command == "MATRIX" && isData) {
      ++families;
      take(readNexusMatrix(lines, text, settings,
                           nameOfFile(lines.name()) + (families > 1 ? " " + std::to_string(families) : "")));
      isData = false;
      continue;
    }
    CommandSettings other;
    text.takeSettings(isData && (command == "DIMENSIONS" || command == "FORMAT") ? settings : other);
    if (command != "BEGIN") continue;
    isData = other.contains("DATA") || other.contains("CHARACTERS");
    settings.clear();
  }
  if (isData) lines.fail(Message::tr("the NEXUS block has no matrix; the file may be cut off"));
  if (families == 0) lines.refuseAt(0, Message::tr("this NEXUS file has no DATA or CHARACTERS block"));
}

}  // namespace logodds
