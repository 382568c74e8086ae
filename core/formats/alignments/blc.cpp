#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

// AMPS's and Jalview's block file lists the names, and then has a line for each column between two stars.
namespace logodds {

bool startsBlc(std::string_view text) {
  size_t names = 0;
  while (!text.empty()) {
    const std::string_view line = trimmed(takeField(text, '\n'));
    if (line.starts_with('>'))
      ++names;
    else if (names > 0 && !line.empty())
      return line[0] == '*' && (names > 1 || contains(line, "iteration"));
  }
  return false;
}

Alignment readBlc(LineReader& lines) {
  RowCollector collector(lines, Dots::Gaps);
  std::string_view line;
  while (lines.nextFilled(line) && (collector.rows().empty() || !trimmed(line).starts_with('*')))
    if (trimmed(line).starts_with('>')) collector.addRow(trimmed(trimmed(line).substr(1)));
  const size_t opening = lines.lineNumber(), indent = line.find('*'), rows = collector.rows().size();
  while (lines.nextFilled(line)) {
    line.remove_prefix(std::min(indent, line.size()));
    if (line == "*") {
      if (lines.nextFilled(line))
        lines.fail(Message::tr("a second alignment starts here; give each its own file"));
      Alignment alignment = collector.finish(nameOfFile(lines.name()));
      collector.report();
      return alignment;
    }
    if (line.size() > rows)
      lines.fail(Message::tr("this BLC column has %1 cells, but there are %2 names").with(line.size(), rows));
    for (size_t row = 0; row < rows; ++row)
      collector.extend(row, row < line.size() && !isBlank(line[row]) ? line.substr(row, 1) : "-");
  }
  lines.failAt(opening,
               Message::tr("the BLC columns that start here have no closing *; the file may be cut off"));
}

}  // namespace logodds
