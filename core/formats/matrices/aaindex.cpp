#include "core/formats/matrices/aaindex.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/io/text.h"
#include "core/model/residues.h"

namespace logodds {
namespace {

bool namesRowsAndColumns(const TableRow& row) {
  return row.text.starts_with("M rows");
}

bool isOtherThanResidue(char letter) {
  return !contains(kResidues, {&letter, 1});
}

/// A few entries have "-" for a pair. The mean of the other exchanges says least about it.
void fillMissingPairs(ScoreGrid& grid, const LineReader& lines) {
  double sum = 0, count = 0;
  for (const ScoreGrid::Row& row : grid.rows)
    for (size_t at = 0; at < std::min(row.cells.size(), grid.columns.size()); ++at)
      if (const auto score = numberInCell(row.cells[at]); score && grid.columns[at] != row.letter) {
        sum += *score;
        ++count;
      }
  const std::string mean = fmt::format("{:.3g}", sum / count);
  std::vector<std::string> pairs;
  for (ScoreGrid::Row& row : grid.rows)
    for (size_t at = 0; at < std::min(row.cells.size(), grid.columns.size()); ++at)
      if (isMissingValue(row.cells[at]) && grid.columns[at] != row.letter) {
        row.cells[at] = mean;
        pairs.push_back({row.letter, '-', grid.columns[at]});
      }
  if (!pairs.empty())
    lines.note(Message::tr("pairs without a value get the mean of the other exchanges, %1: %2")
                   .with(mean, excerpt(joined(pairs, ", "))));
}

}  // namespace

std::vector<AaIndexEntry> aaIndexEntries(std::span<const TableRow> rows) {
  std::vector<AaIndexEntry> entries;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto last = std::find_if(first, rows.end(), [](const TableRow& row) { return row.text == "//"; });
    AaIndexEntry entry{.rows = {first, last}};
    char key = 0;
    for (const TableRow& row : entry.rows) {
      if (row.isComment || row.text.size() < 2) continue;
      if (!isBlank(row.text[0])) key = isBlank(row.text[1]) ? row.text[0] : '\0';
      const std::string value = validUtf8(trimmed(std::string_view(row.text).substr(1)));
      if (key == 'H') entry.accession = value;
      if (key == 'D') entry.title += (entry.title.empty() ? "" : " ") + value;
    }
    if (std::ranges::any_of(entry.rows, namesRowsAndColumns)) entries.push_back(std::move(entry));
    first = last == rows.end() ? last : last + 1;
  }
  return entries;
}

ScoreGrid gridOfEntry(const AaIndexEntry& entry, const LineReader& lines) {
  ScoreGrid grid{.remarks = {"Name: " + entry.accession, "Source: " + entry.title}};
  const auto heads = std::ranges::find_if(entry.rows, namesRowsAndColumns);
  for (const TableRow& row : std::span(entry.rows.begin(), heads))
    if (!row.text.starts_with("H ") && !row.text.starts_with("D ")) grid.remarks.push_back(row.text);
  std::string_view rest = heads->text;
  takeField(rest, '=');
  const std::string rowLetters = upperCased(trimmed(takeField(rest, ',')));
  takeField(rest, '=');
  grid.columns = upperCased(trimmed(rest));
  grid.columnsLine = heads->line;
  for (const TableRow& row : std::span(heads + 1, entry.rows.end())) {
    if (namesRowsAndColumns(row))
      lines.failAt(row.line, Message::tr("a second matrix starts here; give each its own file"));
    if (grid.rows.size() < rowLetters.size() && !row.isComment)
      grid.rows.push_back({rowLetters[grid.rows.size()], splitCells(row.text, ' '), row.line});
  }

  std::erase_if(grid.rows, [](const ScoreGrid::Row& row) { return isOtherThanResidue(row.letter); });
  for (ScoreGrid::Row& row : grid.rows)
    for (size_t at = std::min(row.cells.size(), grid.columns.size()); at-- > 0;)
      if (isOtherThanResidue(grid.columns[at])) row.cells.erase(row.cells.begin() + at);
  std::erase_if(grid.columns, isOtherThanResidue);
  std::string skipped = rowLetters;
  std::erase_if(skipped, std::not_fn(isOtherThanResidue));
  if (!skipped.empty()) lines.note(Message::tr("the rows and columns %1 are skipped").with(excerpt(skipped)));
  fillMissingPairs(grid, lines);
  return grid;
}

}  // namespace logodds
