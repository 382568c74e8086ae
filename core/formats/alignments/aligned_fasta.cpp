#include <algorithm>

#include "core/base/decimal.h"
#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

bool fitsWithoutLowerCase(std::span<RowCollector::Row> rows) {
  const auto matchColumns = [](const RowCollector::Row& row) {
    return countWhere(row.cells, [](char cell) { return cell < 'a' && cell != '*'; });
  };
  const size_t columns = matchColumns(rows[0]);
  return std::ranges::all_of(rows, [&](const auto& row) { return matchColumns(row) == columns; }) &&
         std::ranges::any_of(rows[0].cells, [](char cell) { return cell >= 'A' && cell <= 'Z'; });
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
  return isAmong(extensionOfFile(file), "A2M A3M");
}

void readAlignedFasta(LineReader& lines, const AlignmentSink& take) {
  RowCollector collector(lines);
  const bool isA3m = hasA3mExtension(lines.name());
  const Message advice =
      isA3m ? Message::tr("in A2M and A3M, every row must have the same number of capitals and dashes")
            : Message::tr("align the sequences first, or write insertions in lower case as A3M does");
  size_t row = 0, families = 0, dropped = 0;
  std::string undotted;
  const auto open = [&](std::string_view header, size_t line) { row = collector.addRow(header, line); };
  const auto extend = [&](std::string_view text, size_t line) {
    if (isA3m && contains(text, ".")) {
      std::erase(undotted = text, '.');
      text = undotted;
    }
    collector.extend(row, text, line);
  };
  const auto endAlignment = [&] {
    if (collector.rows().empty()) return;
    if (isA3m || (!collector.fits() && fitsWithoutLowerCase(collector.rows())))
      dropped += dropInsertions(collector.rows());
    ++families;
    take(collector.finish(nameOfFile(lines.name()) + (families > 1 ? " " + std::to_string(families) : ""),
                          advice));
  };
  scanFasta(lines, {open, extend, endAlignment});
  endAlignment();
  if (families == 0) lines.failAt(0, Message::tr("there are no sequences in it"));
  if (dropped > 0)
    lines.note(
        Message::tr("read as A2M or A3M; lower-case insertions dropped: %1").with(countMessage(dropped)));
  collector.report();
}

}  // namespace logodds
