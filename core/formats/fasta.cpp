#include <algorithm>

#include "core/base/decimal.h"
#include "core/formats/row_collector.h"
#include "core/formats/sequence_formats.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

/// HH-suite keeps secondary structure and its confidence in rows of these names.
bool isStructureRow(std::string_view header) {
  if (!header.starts_with('s')) return false;
  const std::string_view name = firstWord(header);
  return name == "ss_pred" || name == "ss_conf" || name == "ss_dssp" || name == "sa_dssp";
}

/// Whether the line after ">P1;name" is PIR's title. A FASTA name may start that way too, as in ">F1;size=9",
/// but then residues follow: a full line of them, or any number in a file without PIR's closing stops.
bool isPirTitle(std::string_view line, bool hasStops) {
  constexpr size_t kFullLine = 30;
  const auto isCell = [](char cell) { return isLetter(cell) || contains("-.*", {&cell, 1}); };
  if (line.starts_with('>')) return false;
  return line.empty() || !std::ranges::all_of(line, isCell) ||
         (hasStops && line.size() < kFullLine && !line.ends_with('*'));
}

/// Returns how many lower-case letters it dropped.
size_t dropInsertions(std::span<RowCollector::Row> rows) {
  size_t dropped = 0;
  for (RowCollector::Row& row : rows)
    dropped += std::erase_if(row.cells, [](char cell) { return cell >= 'a' && cell <= 'z'; });
  return dropped;
}

}  // namespace

bool hasA3mExtension(const std::string& file) {
  std::string name = upperCased(file);
  if (name.ends_with(".GZ")) name.resize(name.size() - 3);
  return name.ends_with(".A2M") || name.ends_with(".A3M");
}

void scanFasta(LineReader& lines, const std::function<void(std::string_view)>& open,
               const std::function<void(std::string_view)>& extend) {
  enum class Place { BeforeHeader, Residues, Structure } place = Place::BeforeHeader;
  size_t structureRows = 0;
  const bool hasStops = contains(lines.start(), "*");
  for (std::string_view line; lines.nextFilled(line);) {
    line = trimmed(line);
    if (line.empty() || line[0] == ';' || (line[0] == '#' && place == Place::BeforeHeader)) continue;
    if (line[0] == '>') {
      const std::string_view header = trimmed(line.substr(1));
      place = isStructureRow(header) ? Place::Structure : Place::Residues;
      if (place == Place::Structure) {
        ++structureRows;
      } else if (header.starts_with("P1;") || header.starts_with("F1;")) {
        const std::string whole(header);
        const bool goesOn = lines.next(line), isPir = goesOn && isPirTitle(line, hasStops);
        if (goesOn) lines.putBack();
        open(std::string_view(whole).substr(isPir ? 3 : 0));
        if (isPir) lines.next(line);
      } else {
        open(header);
      }
    } else if (place == Place::BeforeHeader) {
      lines.fail(Message::tr("\"%1\" comes before the first header; remove it, or start it with > or ;")
                     .with(excerpt(line)));
    } else if (place == Place::Residues) {
      extend(line);
    }
  }
  if (structureRows > 0)
    lines.note(Message::tr("rows of secondary structure skipped: %1").with(structureRows));
}

Alignment readAlignedFasta(LineReader& lines) {
  RowCollector collector(lines);
  const bool isA3m = hasA3mExtension(lines.name());
  size_t row = 0;
  std::string undotted;
  scanFasta(
      lines, [&](std::string_view header) { row = collector.addRow(header); },
      [&](std::string_view text) {
        if (isA3m && contains(text, ".")) {
          std::erase(undotted = text, '.');
          text = undotted;
        }
        collector.extend(row, text);
      });

  size_t dropped = 0;
  if (isA3m) {
    dropped = dropInsertions(collector.rows());
  } else if (!collector.fits()) {
    const auto matchColumns = [](const RowCollector::Row& one) {
      return std::ranges::count_if(one.cells, [](char cell) { return cell < 'a' && cell != '*'; });
    };
    const auto columns = matchColumns(collector.rows()[0]);
    if (std::ranges::all_of(collector.rows(),
                            [&](const auto& one) { return matchColumns(one) == columns; }) &&
        std::ranges::any_of(collector.rows()[0].cells, [](char cell) { return cell >= 'A' && cell <= 'Z'; }))
      dropped = dropInsertions(collector.rows());
  }
  if (dropped > 0)
    lines.note(
        Message::tr("read as A2M or A3M; lower-case insertions dropped: %1").with(countMessage(dropped)));
  Alignment alignment = collector.finish(
      nameOfFile(lines.name()),
      isA3m ? Message::tr("in A2M and A3M, every row must have the same number of capitals and dashes")
            : Message::tr("align the sequences first, or write insertions in lower case as A3M does"));
  collector.report();
  return alignment;
}

}  // namespace logodds
