#include "core/formats/matrix_reader.h"

#include <algorithm>
#include <cmath>

#include "core/formats/csv.h"
#include "core/formats/limits.h"
#include "core/formats/matrix_header.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

constexpr std::string_view kSeparators = " \t,;";

struct TextLine {
  std::string text;
  size_t number = 0;
};

struct ScoreLine {
  char label = 0;  ///< 0 if the row has none
  std::vector<double> values;
  size_t number = 0;
};

/// A matrix as the file lays it out.
struct ScoreGrid {
  std::string columns;
  size_t columnsLine = 0;
  std::vector<ScoreLine> rows;
  std::vector<std::string> remarks;  ///< comments, titles and footnotes
  size_t textLines = 0;              ///< the remarks that were not marked as comments
};

/// Papers and spreadsheets print a minus in several ways.
std::string withPlainSigns(std::string_view line) {
  constexpr std::pair<std::string_view, char> kSigns[] = {
      {"\xE2\x88\x92", '-'}, {"\xE2\x80\x93", '-'}, {"\xE2\x80\x90", '-'}, {"\xE2\x80\x91", '-'}};
  std::string plain;
  while (!line.empty()) {
    const auto* sign =
        std::ranges::find_if(kSigns, [&](const auto& one) { return line.starts_with(one.first); });
    plain += sign == std::end(kSigns) ? line[0] : sign->second;
    line.remove_prefix(sign == std::end(kSigns) ? 1 : sign->first.size());
  }
  return plain;
}

/// A letter, *, a gap or a three-letter code; 0 for anything else.
char labelOfCell(const std::string& cell) {
  constexpr std::string_view kCodeNames =
      "ALA ARG ASN ASP CYS GLN GLU GLY HIS ILE LEU LYS MET PHE PRO SER THR TRP TYR VAL ASX GLX XAA XLE SEC "
      "PYL";
  if (cell.size() == 1) return isLetter(cell[0]) || contains("*-.?", cell) ? upperCase(cell[0]) : '\0';
  const size_t at = cell.size() == 3 ? kCodeNames.find(upperCased(cell)) : std::string_view::npos;
  return at != std::string_view::npos && at % 4 == 0 ? kLetters[at / 4] : '\0';
}

std::vector<std::string> filledCells(std::string_view line, char separator) {
  std::vector<std::string> cells = splitCells(line, separator);
  std::erase(cells, "");
  return cells;
}

/// The labels of a line of column heads, which may start with a title for the corner; else empty.
std::string columnLabels(const std::vector<std::string>& cells) {
  std::string labels;
  for (const std::string& cell : cells) labels += labelOfCell(cell);
  if (!labels.empty() && (labels[0] == 0 || labels.find(labels[0], 1) != std::string::npos))
    labels.erase(0, 1);
  return labels.size() >= 4 && labels.find('\0') == std::string::npos ? labels : std::string();
}

std::optional<double> scoreOfCell(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  return parseNumber(cell);
}

/// Nothing for a line of text. Once the table has begun, a line that starts like a row must be one.
std::optional<ScoreLine> scoreLine(std::vector<std::string> cells, size_t line,
                                   const LineReader* insideTable) {
  // The column of labels may stand anywhere, and on both sides.
  const auto label = std::ranges::find_if(cells, labelOfCell);
  if (insideTable && label != cells.end() && scoreOfCell(cells[0]) && label->size() == 1 &&
      (isLetter(label->front()) || *label == "*"))
    std::rotate(cells.begin(), label, label + 1);
  ScoreLine row{labelOfCell(cells[0]), {}, line};
  if (row.label != 0 && cells.size() > 2 && labelOfCell(cells.back()) == row.label) cells.pop_back();
  for (size_t at = row.label != 0 ? 1 : 0; at < cells.size(); ++at) {
    const auto score = scoreOfCell(cells[at]);
    if (!score && (at == 0 || !insideTable)) return std::nullopt;
    if (!score) insideTable->failAt(line, Message::tr("\"%1\" is not a number").with(excerpt(cells[at])));
    row.values.push_back(*score);
  }
  return row.values.empty() ? std::nullopt : std::optional(row);
}

/// A comment's text, also after a spreadsheet has quoted and padded it.
std::optional<std::string> commentOf(std::string_view line) {
  std::string text(trimmed(line));
  if (text.starts_with("\"#")) text = splitCells(text, ' ').at(0);
  if (!text.starts_with('#')) return std::nullopt;
  text.erase(text.find_last_not_of(",;\t ") + 1);
  return text.erase(0, text.find_first_not_of('#'));
}

ScoreGrid gridOfTable(const std::vector<TextLine>& text, const LineReader& lines) {
  ScoreGrid grid;
  char separator = 0;
  for (const TextLine& line : text) {
    for (size_t at = 0; separator == 0 && at < kSeparators.size() && !commentOf(line.text); ++at) {
      grid.columns = columnLabels(filledCells(line.text, kSeparators[at]));
      grid.columnsLine = line.number;
      if (!grid.columns.empty()) separator = kSeparators[at];
    }
  }
  if (separator == 0)
    lines.failAt(0, Message::tr("this is no substitution matrix: there is no line of column letters such as "
                                "\"A R N D ...\""));

  for (const TextLine& line : text) {
    if (const auto comment = commentOf(line.text)) {
      grid.remarks.push_back(*comment);
      continue;
    }
    const std::vector<std::string> cells = filledCells(line.text, separator);
    if (line.number == grid.columnsLine || cells.empty()) continue;
    if (grid.rows.size() >= grid.columns.size() && !columnLabels(cells).empty() && &line != &text.back())
      lines.failAt(line.number, Message::tr("a second matrix starts here; give each its own file"));
    const bool isInside = line.number > grid.columnsLine && grid.rows.size() < grid.columns.size();
    const auto row = scoreLine(cells, line.number, isInside ? &lines : nullptr);
    // Above the column letters, a bare number is a title. After the rows, MAFFT lists frequencies.
    const bool followsText = !grid.remarks.empty() && grid.remarks.back().starts_with("frequency");
    if (row && (row->label != 0 || (line.number > grid.columnsLine && !followsText))) {
      grid.rows.push_back(*row);
    } else {
      grid.remarks.push_back(line.text);
      ++grid.textLines;
    }
  }
  return grid;
}

/// AAindex2 has "H accession", "D description", "M rows = ..., cols = ...", the scores, and "//".
ScoreGrid gridOfAaIndex(const std::vector<TextLine>& text, const LineReader& lines) {
  ScoreGrid grid;
  std::string rowLabels;
  for (const TextLine& line : text) {
    std::string_view rest = line.text;
    if (rest.starts_with("M rows")) {
      if (grid.columnsLine > 0)
        lines.failAt(line.number, Message::tr("a second matrix starts here; give each its own file"));
      takeField(rest, '=');
      rowLabels = upperCased(trimmed(takeField(rest, ',')));
      takeField(rest, '=');
      grid.columns = upperCased(trimmed(rest));
      grid.columnsLine = line.number;
    } else if (grid.columnsLine == 0) {
      grid.remarks.push_back(rest.starts_with("H ")   ? "Name:" + line.text.substr(1)
                             : rest.starts_with("D ") ? "Source:" + line.text.substr(1)
                                                      : line.text);
    } else if (grid.rows.size() < rowLabels.size()) {
      std::vector<std::string> cells = filledCells(line.text, ' ');
      cells.insert(cells.begin(), rowLabels.substr(grid.rows.size(), 1));
      if (const auto row = scoreLine(cells, line.number, &lines)) grid.rows.push_back(*row);
    }
  }
  return grid;
}

void checkLabels(ScoreGrid& grid, const LineReader& lines) {
  const std::string& columns = grid.columns;
  if (columns.find_first_of("EFILPQ") == std::string::npos && contains(columns, "A") &&
      contains(columns, "G"))
    lines.failAt(grid.columnsLine, Message::tr("this matrix is for DNA or RNA, not for protein"));
  for (size_t at = 0; at < columns.size(); ++at)
    if (columns.find(columns[at]) != at)
      lines.failAt(grid.columnsLine,
                   Message::tr("there are two columns %1").with(excerpt(columns.substr(at, 1))));
  for (const char residue : kResidues)
    if (columns.find(residue) == std::string::npos)
      lines.failAt(grid.columnsLine, Message::tr("there is no column %1").with(residue));

  std::string seen;
  for (ScoreLine& row : grid.rows) {
    if (row.label == 0 && seen.size() == columns.size())
      lines.failAt(row.number, Message::tr("there are more rows than columns"));
    if (row.label == 0) row.label = columns[seen.size()];
    if (columns.find(row.label) == std::string::npos)
      lines.failAt(row.number, Message::tr("there is a row %1 but no column %1").with(row.label));
    if (seen.find(row.label) != std::string::npos)
      lines.failAt(row.number, Message::tr("there are two rows %1").with(row.label));
    seen += row.label;
  }
  for (const char letter : columns)
    if (seen.find(letter) == std::string::npos)
      lines.failAt(grid.rows.empty() ? grid.columnsLine : grid.rows.back().number,
                   Message::tr("there is no row %1; the file may be cut off").with(excerpt({&letter, 1})));
}

/// The full square, in the order of the columns.
std::vector<double> squareOf(const ScoreGrid& grid, const LineReader& lines) {
  enum Shape { Square, Lower, Upper };
  const size_t size = grid.columns.size();
  const auto lengthOf = [&](const ScoreLine& row, Shape shape) {
    const size_t place = grid.columns.find(row.label);
    return shape == Square ? size : shape == Lower ? place + 1 : size - place;
  };
  const Shape shape = std::ranges::max({Square, Lower, Upper}, {}, [&](Shape one) {
    // A row or two of a damaged square may fit a triangle by chance.
    return (one == Square ? 2 : 0) + std::ranges::count_if(grid.rows, [&](const ScoreLine& row) {
             return row.values.size() == lengthOf(row, one);
           });
  });
  std::vector<double> square(size * size);
  for (const ScoreLine& row : grid.rows) {
    if (row.values.size() != lengthOf(row, shape))
      lines.failAt(row.number, Message::tr("row %1 has %2 scores, where %3 are needed")
                                   .with(row.label, row.values.size(), lengthOf(row, shape)));
    const size_t place = grid.columns.find(row.label);
    size_t column = shape == Upper ? place : 0;
    for (const double score : row.values) {
      if (std::abs(score) > kLargestScore)
        lines.failAt(row.number,
                     Message::tr("the score %1 is beyond the limit of %2 either way; use a coarser unit")
                         .with(score, kLargestScore));
      square[place * size + column] = score;
      if (shape != Square) square[column * size + place] = score;
      ++column;
    }
  }
  return square;
}

/// Probabilities of residue pairs sum to 1: over the square, or over a triangle that holds both orders.
std::optional<ResidueSquare> frequenciesIn(const SubstitutionMatrix& matrix) {
  constexpr double kRoundingSlack = 0.02;
  double total = 0, diagonal = 0;
  for (int row = 0; row < kResidueCount; ++row) {
    diagonal += matrix.at(row, row);
    for (int column = 0; column < kResidueCount; ++column) {
      if (matrix.at(row, column) < 0 || matrix.at(row, column) >= 1) return std::nullopt;
      total += matrix.at(row, column);
    }
  }
  const double triangle = (total + diagonal) / 2;
  const bool isDoubled = std::abs(triangle - 1) < std::abs(total - 1);
  const double sum = isDoubled ? triangle : total;
  if (std::abs(sum - 1) > kRoundingSlack) return std::nullopt;
  ResidueSquare frequencies{};
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      frequencies[row][column] = matrix.at(row, column) / sum / (isDoubled && row != column ? 2 : 1);
  return frequencies;
}

}  // namespace

bool startsMatrix(std::string_view text) {
  for (int lines = 0; lines < 100 && !text.empty(); ++lines) {
    const std::string_view line = takeField(text, '\n');
    if (line.starts_with("M rows")) return true;
    for (const char separator : kSeparators)
      if (columnLabels(filledCells(line, separator)).size() >= kResidueCount &&
          std::ranges::count_if(line, isLetter) >= kResidueCount)
        return true;
  }
  return false;
}

SubstitutionMatrix readMatrix(LineReader& lines) {
  std::vector<TextLine> text;
  size_t bytes = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    bytes += line.size() + 1;
    if (bytes > kLargestMatrixFile)
      lines.failAt(0, Message::tr("this is no substitution matrix: it is far too large"));
    text.push_back({line[0] != '#' && contains(line, "\xE2") ? withPlainSigns(line) : std::string(line),
                    lines.lineNumber()});
  }
  if (text.empty()) lines.failAt(0, Message::tr("the file is empty"));
  const bool isAaIndex =
      std::ranges::any_of(text, [](const TextLine& line) { return line.text.starts_with("M rows"); });
  ScoreGrid grid = isAaIndex ? gridOfAaIndex(text, lines) : gridOfTable(text, lines);
  checkLabels(grid, lines);
  const std::vector<double> square = squareOf(grid, lines);

  SubstitutionMatrix matrix;
  std::string skipped = grid.columns;
  std::string kept(kResidues);
  for (const char letter : kept.append("BZJX*"))
    if (std::erase(skipped, letter) > 0) matrix.alphabet += letter;
  for (const char row : matrix.alphabet)
    for (const char column : matrix.alphabet)
      matrix.scores.push_back(
          square[grid.columns.find(row) * grid.columns.size() + grid.columns.find(column)]);
  matrix.targetFrequencies = frequenciesIn(matrix);
  if (matrix.targetFrequencies)
    matrix.scores.clear();
  else if (!grid.remarks.empty() && contains(grid.remarks.front(), "Frequencies=qij"))
    lines.failAt(0, Message::tr("its title says target frequencies, but they are not shares that sum to 1"));
  readMatrixHeader(grid.remarks, matrix);

  if (!skipped.empty()) lines.note(Message::tr("the rows and columns %1 are skipped").with(excerpt(skipped)));
  if (grid.textLines > 0)
    lines.note(Message::tr("lines of text beside the scores skipped: %1").with(grid.textLines));
  return matrix;
}

}  // namespace logodds
