#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Keeps the record's clan and its ID, or its accession for want of one.
void readFamilyFeature(std::string_view annotation, std::string& name, std::string& clan) {
  const std::string_view feature = takeWord(annotation);
  if (feature == "CL") clan = validUtf8(firstWord(takeField(annotation, ';')));
  if (!trimmed(annotation).empty() && (feature == "ID" || (feature == "AC" && name.empty())))
    name = validUtf8(trimmed(annotation));
}

Message unclosedRecord() {
  return Message::tr("the alignment that starts here has no closing //; the file may be cut off");
}

}  // namespace

void readStockholm(LineReader& lines, const AlignmentSink& take) {
  RowCollector collector(lines, Dots::Gaps);
  std::string name, clan;
  size_t records = 0, emptyRecords = 0, opening = 0;
  for (std::string_view line; lines.next(line);) {
    line = trimmed(line);
    if (line.empty()) {
      collector.endBlock();
    } else if (line[0] == '#') {
      if (line.starts_with("#=GF")) {
        readFamilyFeature(line.substr(4), name, clan);
      } else if (!line.starts_with("#=") && upperCased(firstWord(line.substr(1))) == "STOCKHOLM") {
        if (!collector.rows().empty()) lines.failAt(opening, unclosedRecord());
        opening = lines.lineNumber();
      }
    } else if (closesRecord(lines, line)) {
      ++records;
      if (name.empty()) name = nameOfFile(lines.name()) + (records > 1 ? " " + std::to_string(records) : "");
      if (collector.rows().empty()) {
        ++emptyRecords;
      } else {
        Alignment family = collector.finish(name);
        family.clan = clan;
        take(std::move(family));
      }
      name.clear();
      clan.clear();
      opening = 0;
    } else {
      if (opening == 0) opening = lines.lineNumber();
      const std::string_view rowName = takeWord(line);
      if (line.empty())
        lines.fail(Message::tr("expected a name and its residues, but found \"%1\"").with(excerpt(rowName)));
      collector.addPiece(rowName, trimmed(line));
    }
  }
  if (opening > 0) lines.failAt(opening, unclosedRecord());
  if (records == emptyRecords) lines.failAt(0, Message::tr("there are no sequences in it"));
  if (emptyRecords > 0) lines.note(Message::tr("families without rows skipped: %1").with(emptyRecords));
  collector.report();
}

}  // namespace logodds
