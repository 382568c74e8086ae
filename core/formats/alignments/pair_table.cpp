#include "core/formats/alignments/pair_table.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fmt/format.h>

#include "core/base/decimal.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/cell_reader.h"
#include "core/io/limits.h"
#include "core/io/table_reader.h"
#include "core/io/text.h"

namespace logodds {
namespace {

using TableRows = std::vector<const TableRow*>;
using RowPair = std::array<std::string, 2>;

/// By side: the query, then the target.
struct PairColumns {
  char separator = '\t';
  size_t firstLine = 0;
  std::array<std::optional<size_t>, 2> names, rows, starts, ends;
  std::optional<size_t> runs;
  /// TM-align's pairs as Foldseek was trained on them: P for a close pair, M for a far one, and D for a
  /// residue of the query alone. In SAM's strings that is I.
  bool marksClosePairs = false;
};

bool isAlignedRow(std::string_view cell) {
  return std::ranges::any_of(cell, isLetter) &&
         std::ranges::all_of(cell, [](char one) { return isLetter(one) || one == '-' || one == '*'; });
}

bool isRunString(std::string_view cell) {
  return cell.size() > 1 && isDigit(cell[0]) && !isDigit(cell.back()) &&
         cell.find_first_not_of("0123456789MIDP=X") == std::string_view::npos &&
         std::ranges::adjacent_find(
             cell, [](char one, char next) { return !isDigit(one) && !isDigit(next); }) == cell.end();
}

/// Nothing unless it is a run-length string of a length that is read. Far pairs are in lower case.
std::optional<RowPair> rowsOfRuns(std::string_view runs, bool marksClosePairs) {
  if (!isRunString(runs)) return std::nullopt;
  RowPair rows;
  while (!runs.empty()) {
    const size_t end = runs.find_first_not_of("0123456789");
    const auto length = parseCount(runs.substr(0, end));
    if (!length || *length > 2 * kLongestSequence - rows[0].size()) return std::nullopt;
    const char step = runs[end], queryOnly = marksClosePairs ? 'D' : 'I',
               targetOnly = marksClosePairs ? 'I' : 'D';
    const char letter = marksClosePairs && step != 'P' ? 'x' : 'X';
    rows[0].append(*length, step == targetOnly ? '-' : letter);
    rows[1].append(*length, step == queryOnly ? '-' : letter);
    runs.remove_prefix(end + 1);
  }
  return rows;
}

/// A data frame may have written 12 as 12.0.
std::optional<size_t> positionIn(std::string_view cell) {
  const auto number = parseNumber(cell);
  if (!number || *number < 0 || *number > UINT32_MAX || *number != std::floor(*number)) return std::nullopt;
  return static_cast<size_t>(*number);
}

size_t residuesInRow(std::string_view row) {
  return row.size() - std::ranges::count(row, '-');
}

bool holdsForAll(const TableRows& body, const auto& test) {
  return std::ranges::all_of(body, [&](const TableRow* row) { return test(*row); });
}

/// The last two columns of letters that are equally long in every row. Whole sequences seldom are.
void findAlignedRows(PairColumns& columns, const TableRows& body, size_t width) {
  constexpr size_t kShortestRow = 8;
  std::vector<size_t> lettered;
  for (size_t column = 0; column < width; ++column)
    if (holdsForAll(body, [&](const TableRow& row) { return isAlignedRow(row.at(column)); }) &&
        !holdsForAll(body, [&](const TableRow& row) { return row.at(column).size() < kShortestRow; }))
      lettered.push_back(column);
  for (size_t at = 1; at < lettered.size(); ++at) {
    const size_t first = lettered[at - 1], second = lettered[at];
    // Two names come first, and a row of an alignment has more beside it than one name.
    if ((first >= 2 || width == 2) && holdsForAll(body, [&](const TableRow& row) {
          return row.at(first).size() == row.at(second).size() &&
                 (width > 2 || upperCased(row.at(first)) == row.at(first));
        }))
      columns.rows = {first, second};
  }
}

/// Neighbouring columns of numbers that span just the residues of a side. The query's come first.
void findPositions(PairColumns& columns, const TableRows& body, size_t width) {
  size_t column = 2;
  for (const size_t side : {0, 1}) {
    const auto spans = [&](const TableRow& row) {
      const auto start = positionIn(row.at(column)), end = positionIn(row.at(column + 1));
      const auto rows =
          columns.runs ? rowsOfRuns(row.at(*columns.runs), columns.marksClosePairs) : std::nullopt;
      const size_t residues = residuesInRow(rows           ? (*rows)[side]
                                            : columns.runs ? ""
                                                           : row.at(*columns.rows[side]));
      return start > 0 && end > 0 && std::max(*start, *end) - std::min(*start, *end) + 1 == residues;
    };
    constexpr size_t kUsualStart = 6;  // after the names, identity, length, mismatches and gaps
    if (side == 0) column = kUsualStart;
    if (side == 0 && !holdsForAll(body, spans)) column = 2;
    while (column + 1 < width && !holdsForAll(body, spans)) ++column;
    if (column + 1 >= width) return;
    columns.starts[side] = column++;
    columns.ends[side] = column++;
  }
}

std::optional<PairColumns> titledPairColumns(const Sheet& sheet, bool is3Di) {
  for (const TableRow& row : sheet.rows) {
    const TableRow header = sheet.asHeader(row);
    PairColumns columns{
        .separator = sheet.separator,
        .firstLine = row.line + 1,
        .names = {header.columnTitled({"QUERY", "QSEQID", "QACCVER", "QACC", "QUERYID", "QUERYACCVER"}),
                  header.columnTitled({"TARGET", "SSEQID", "SACCVER", "SACC", "SUBJECTID", "SUBJECTACCVER"})},
        .rows = {header.columnTitled({"QALN", "Q3DIALN"}), header.columnTitled({"TALN", "T3DIALN"})},
        .starts = {header.columnTitled({"QSTART"}), header.columnTitled({"TSTART", "SSTART"})},
        .ends = {header.columnTitled({"QEND"}), header.columnTitled({"TEND", "SEND"})}};
    if (is3Di && header.columnTitled({"Q3DIALN"}))
      columns.rows = {header.columnTitled({"Q3DIALN"}), header.columnTitled({"T3DIALN"})};
    if (!columns.rows[1])  // Foldseek's own qseq is the whole sequence, and goes with tseq
      columns.rows = {header.columnTitled({"QSEQ", "QUERYSEQ"}), header.columnTitled({"SSEQ", "SUBJECTSEQ"})};
    if (!columns.rows[0] || !columns.rows[1]) {
      columns.rows = {};
      columns.runs = header.columnTitled({"CIGAR"});
    }
    if (columns.rows[0] || (columns.runs && columns.names[0] && columns.names[1])) return columns;
  }
  return std::nullopt;
}

std::optional<PairColumns> untitledPairColumns(const Sheet& sheet) {
  const TableRows body = sheet.body();
  if (sheet.separator != '\t' || body.empty() || sheet.width < 3) return std::nullopt;
  PairColumns columns{.firstLine = body[0]->line, .names = {0, 1}};
  findAlignedRows(columns, body, sheet.width);
  for (size_t column = 2; !columns.rows[0] && column < sheet.width; ++column)
    if (holdsForAll(body, [&](const TableRow& row) { return isRunString(row.at(column)); }))
      columns.runs = column;
  if (!columns.rows[0] && !columns.runs) return std::nullopt;
  columns.marksClosePairs = columns.runs && !holdsForAll(body, [&](const TableRow& row) {
                              return !contains(row.at(*columns.runs), "P");
                            });
  if (columns.marksClosePairs) {  // these span both sequences whole, and some have empty columns between the
                                  // names
    while (holdsForAll(body, [&](const TableRow& row) { return row.at(*columns.names[1]).empty(); }))
      ++*columns.names[1];
    return columns;
  }
  findPositions(columns, body, sheet.width);
  return columns;
}

std::optional<PairColumns> findPairColumns(const std::vector<Sheet>& sheets, bool is3Di) {
  for (const Sheet& sheet : sheets)
    if (const auto columns = titledPairColumns(sheet, is3Di)) return columns;
  for (const Sheet& sheet : sheets)
    if (const auto columns = untitledPairColumns(sheet)) return columns;
  return std::nullopt;
}

}  // namespace

bool startsPairTable(std::string_view text) {
  return !text.starts_with('>') && findPairColumns(sheetsOfStart(text), false);
}

void readPairTable(LineReader& lines, const AlignmentSink& take, bool lettersFollow) {
  TableReader table(lines);
  const auto columns =
      findPairColumns(table.sheets(), lines.alphabet.letters == Alphabet::threeDi().letters());
  if (!columns)
    lines.failAt(0, Message::tr("no two columns hold aligned rows; give them the titles qaln and taln"));
  if (columns->runs && !lettersFollow)
    throw UnknownAlphabet(lines.name(), Message::tr("these pairwise alignments have no letters of their own"),
                          Message::tr("Give the sequences with --letters-from"), "protein");
  constexpr size_t kMostColumns = 200;
  table.start(columns->separator, columns->firstLine, kMostColumns);
  CellReader reader(lines);
  size_t pairs = 0, selfHits = 0;
  while (const Cells* cells = table.next()) {
    const auto cell = [&](std::optional<size_t> column) {
      return column && *column < cells->size() ? (*cells)[*column] : std::string_view();
    };
    RowPair rows;
    if (columns->runs) rows = rowsOfRuns(cell(columns->runs), columns->marksClosePairs).value_or(RowPair());
    for (const size_t side : {0, 1}) {
      // Small letters mark low complexity here, and not what was left unaligned.
      reader.append(rows[side], upperCased(cell(columns->rows[side])), table.line());
      reader.resolveStops(rows[side]);
    }
    if (rows[0].empty() || rows[0].size() != rows[1].size())
      table.fail(Message::tr("there is no pair of equally long aligned rows here; the file may be cut off"));
    const RowPair names{validUtf8(cell(columns->names[0])), validUtf8(cell(columns->names[1]))};
    if (!names[0].empty() && names[0] == names[1] && rows[0] == rows[1]) {
      ++selfHits;
      continue;
    }
    Alignment pair;
    pair.isFromPairTable = true;
    pair.name = names[0].empty() ? fmt::format("{} {}", nameOfFile(lines.name()), table.line())
                                 : names[0] + ' ' + names[1];
    for (const size_t side : {0, 1}) {
      const std::string name = names[side].empty() ? fmt::format("row{}", side + 1) : names[side];
      const auto start = positionIn(cell(columns->starts[side])), end = positionIn(cell(columns->ends[side]));
      pair.addRow(
          start ? fmt::format("{}/{}-{}", name, *start, end.value_or(*start + residuesInRow(rows[side]) - 1))
                : name,
          rows[side]);
    }
    ++pairs;
    take(std::move(pair));
  }
  if (pairs == 0) lines.failAt(0, Message::tr("there are no pairs of different sequences in it"));
  if (selfHits > 0)
    lines.note(Message::tr("sequences aligned with themselves skipped: %1").with(countMessage(selfHits)));
  if (columns->marksClosePairs) lines.note(Message::tr("only the close pairs (P) count"));
  reader.report();
}

}  // namespace logodds
