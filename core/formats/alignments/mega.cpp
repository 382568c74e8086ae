#include "core/formats/alignments/command_text.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Takes a command such as "!Title ...;", whose text is free, and keeps the settings of "!Format".
void readMegaCommand(CommandText& text, CommandSettings& settings) {
  text.rest().remove_prefix(1);
  if (upperCased(firstWord(text.rest())) == "FORMAT") return text.takeSettings(settings);
  for (bool isClosed = false; !isClosed && text.hasMore();) {
    isClosed = contains(text.rest(), ";");
    takeField(text.rest(), ';');
  }
  // A title may have a semicolon of its own.
  if (!trimmed(text.rest()).starts_with('!')) text.rest() = {};
}

}  // namespace

Alignment readMega(LineReader& lines) {
  CommandText text(lines);
  CommandSettings settings;
  while (text.hasMore() && (text.rest()[0] != '#' || upperCased(firstWord(text.rest())) == "#MEGA")) {
    if (text.rest()[0] == '!')
      readMegaCommand(text, settings);
    else
      text.rest() = {};  // the first line, or an old file's title
  }
  if (!settings.contains("MATCHCHAR") && !(settings.contains("INDEL") && settings["INDEL"] == "."))
    settings.emplace("IDENTICAL", ".");
  DeclaredSymbols symbols(settings, lines);
  RowCollector collector(lines, symbols.dots());
  std::unordered_map<std::string, size_t> rowOf;
  for (size_t row = 0; text.hasMore();) {
    std::string_view& rest = text.rest();
    if (rest[0] == '!') {
      readMegaCommand(text, settings);
      continue;
    }
    if (rest[0] == '#') {
      const std::string_view name = takeWord(rest).substr(1);
      if (upperCased(name) == "MEGA")
        lines.fail(Message::tr("a second alignment starts here; give each its own file"));
      const auto [entry, isNew] = rowOf.emplace(name, collector.rows().size());
      row = isNew ? collector.addRow(name) : entry->second;
    }
    while (!rest.empty()) {  // old files have their comments in quotes
      collector.extend(row, symbols.usual(takeField(rest, '"')));
      takeField(rest, '"');
    }
  }
  Alignment alignment = collector.finish(nameOfFile(lines.name()));
  checkDeclaredSize(alignment, settings, "NSEQS", "NSITES", lines);
  collector.report();
  return alignment;
}

}  // namespace logodds
