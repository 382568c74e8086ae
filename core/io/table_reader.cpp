#include "core/io/table_reader.h"

#include <algorithm>
#include <map>

#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr size_t kMostOpeningCells = 5000, kMostLeadingComments = 2000;

/// An empty row of a spreadsheet, or a rule or fence of Markdown.
bool isBareRow(std::string_view text) {
  return text.find_first_not_of(" \t,;\"|:-=+_") == std::string_view::npos || text.starts_with("```");
}

/// Also after a spreadsheet has quoted it.
bool isCommentRow(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('#') || text.starts_with("\"#");
}

std::string textOfComment(std::string_view row) {
  std::string text(trimmed(row));
  if (text.starts_with('"')) std::erase(text, '"');
  text.erase(text.find_last_not_of(",;\t ") + 1);
  return text.erase(0, text.find_first_not_of('#'));
}

bool hasOddQuotes(std::string_view text) {
  return countWhere(text, [](char letter) { return letter == '"'; }) % 2 == 1;
}

/// Whether a quoted cell goes on in the next line. A quote inside a cell, as in 5"-end, opens nothing.
bool endsInQuotes(std::string_view text) {
  if (!contains(text, "\"") || !hasOddQuotes(text)) return false;
  bool isOpen = false;
  for (size_t at = 0; at < text.size(); ++at)
    if (text[at] == '"') isOpen = !isOpen && (at == 0 || contains("\t,;\"", text.substr(at - 1, 1)));
  return isOpen;
}

bool hasUnquoted(std::string_view text, char separator) {
  for (; !text.empty(); takeField(text, '"'))
    if (takeField(text, '"').find(separator) != std::string_view::npos) return true;
  return false;
}

bool isFilled(const std::string& cell) {
  return !cell.empty();
}

/// pandas titles unnamed columns 0, 1, 2...
bool numbersTheColumns(const TableRow& row) {
  const size_t first = row.at(0).empty() ? 1 : 0;
  for (size_t column = first; column < row.cells.size(); ++column)
    if (parseCount(row.cells[column]) != column - first) return false;
  return row.cells.size() > first + 1;
}

}  // namespace

size_t TableRow::width() const {
  return cells.rend() - std::find_if(cells.rbegin(), cells.rend(), isFilled);
}

std::optional<size_t> TableRow::columnTitled(std::initializer_list<std::string_view> titles) const {
  std::vector<std::string> keys;
  for (const std::string& cell : cells) {
    keys.push_back(upperCased(cell));
    std::erase_if(keys.back(), [](char letter) { return !isLetter(letter) && !isDigit(letter); });
  }
  for (const std::string_view title : titles)
    if (const auto found = std::ranges::find(keys, title); found != keys.end()) return found - keys.begin();
  return std::nullopt;
}

Sheet::Sheet(std::span<const TableRow> uncut, char separator) : separator(separator) {
  CellSplitter splitter;
  std::map<size_t, size_t> rowsOfWidth;
  for (TableRow row : uncut) {
    const bool isParted = separator == ' ' || hasUnquoted(row.text, separator);
    const Cells& cells = splitter.split(row.text, isParted ? separator : '\n', kMostOpeningCells);
    row.cells.assign(cells.begin(), cells.end());
    if (partedRows < 2 && numbersTheColumns(row)) continue;
    if (!row.isComment && std::ranges::count_if(row.cells, isFilled) > 1) {
      ++partedRows;
      // In a tie the first row wins, unless it may be the header of a numbered one.
      const size_t alike = ++rowsOfWidth[row.width()];
      if (alike + (parseCount(row.cells[0]) ? 1 : 0) > rowsOfWidth[width]) width = row.width();
    }
    rows.push_back(std::move(row));
  }
  std::vector<const TableRow*> data = body();
  if (data.size() > 1) data.erase(data.begin());  // it may be the header
  const auto allHave = [&](auto has) { return !data.empty() && std::ranges::all_of(data, has); };
  while (allHave([&](const TableRow* row) {
           return row->at(firstColumn).empty() ||
                  (firstColumn + 2 < width && parseCount(row->at(firstColumn)) &&
                   (!parseNumber(row->at(firstColumn + 1)) || !parseNumber(row->at(firstColumn + 2))));
         }) &&
         firstColumn + 1 < width)
    ++firstColumn;
}

TableRow Sheet::asHeader(const TableRow& row) const {
  constexpr std::string_view kFields = "Fields:";
  TableRow header = row;
  if (const std::string_view text = trimmed(row.text); row.isComment && text.starts_with(kFields)) {
    header.cells = splitCells(text.substr(kFields.size()), ',');
    if (header.cells.size() != width) header.cells.clear();  // SSEARCH names more fields than it writes
  }
  const auto data = body(row.line);
  // R's row names are numbers or quoted. Otherwise it is the last column that has no title.
  if (!row.isComment && !data.empty() && row.cells.size() + 1 == data[0]->cells.size() &&
      isFilled(row.cells[0]) && (parseCount(data[0]->at(0)) || row.text.starts_with('"')))
    header.cells.emplace(header.cells.begin());
  return header;
}

std::vector<const TableRow*> Sheet::body(size_t below) const {
  std::vector<const TableRow*> found;
  for (const TableRow& row : rows)
    if (!row.isComment && row.line > below && row.width() == width) found.push_back(&row);
  return found;
}

TableReader::TableReader(LineReader& lines, size_t openingRows) : lines_(lines) {
  size_t bytes = 0, rows = 0;
  for (std::string_view text; rows < openingRows && (rows == 0 || bytes <= kLargestMatrixFile);) {
    if (!nextText(text)) {
      openingIsAll_ = bytes <= kLargestMatrixFile;
      break;
    }
    bytes += text.size() + 1;
    const bool isComment = isCommentRow(text);
    rows += isComment ? 0 : 1;
    // BLAST writes comments on any number of queries without hits.
    if (rows == 0 && opening_.size() == kMostLeadingComments)
      opening_.erase(opening_.begin(), opening_.begin() + kMostLeadingComments / 2);
    opening_.push_back({isComment ? textOfComment(text) : std::string(text), line_, isComment, {}});
  }
}

std::vector<Sheet> TableReader::sheets() const {
  std::vector<Sheet> all;
  size_t most = 0;
  for (const char separator : {'\t', ';', ',', ' '})
    most = std::max(most, all.emplace_back(opening_, separator).partedRows);
  std::erase_if(all,
                [&](const Sheet& sheet) { return sheet.separator != ' ' && 2 * sheet.partedRows <= most; });
  return all;
}

void TableReader::start(char separator, size_t firstLine, size_t columns) {
  separator_ = separator;
  columns_ = columns;
  nextOpening_ = std::ranges::lower_bound(opening_, firstLine, {}, &TableRow::line) - opening_.begin();
}

const Cells* TableReader::next() {
  while (nextOpening_ < opening_.size()) {
    const TableRow& row = opening_[nextOpening_++];
    line_ = row.line;
    if (!row.isComment) return &splitter_.split(row.text, separator_, columns_);
  }
  for (std::string_view text; nextText(text);)
    if (!isCommentRow(text)) return &splitter_.split(text, separator_, columns_);
  return nullptr;
}

bool TableReader::nextText(std::string_view& text) {
  do {
    if (!lines_.nextFilled(text)) return false;
  } while (!isLetter(text[0]) && isBareRow(text));
  line_ = lines_.lineNumber();
  if (text.starts_with('|') && text.ends_with('|')) {
    // Markdown. A bar between two letters is part of a name.
    rewritten_ = text.substr(1, text.size() - 2);
    const bool isSpaced = contains(text, " |");
    for (size_t at = 0; at < rewritten_.size(); ++at)
      if (rewritten_[at] == '|' && (!isSpaced || text[at] == ' ' || text[at + 2] == ' '))
        rewritten_[at] = '\t';
    text = rewritten_;
  } else if (text[0] != '#' && endsInQuotes(text)) {
    rewritten_ = text;
    do {
      if (!lines_.next(text) || rewritten_.size() > kLongestLine)
        fail(Message::tr("the quote that opens here is never closed"));
      (rewritten_ += ' ') += text;
    } while (!hasOddQuotes(text));
    text = rewritten_;
  }
  return true;
}

std::vector<Sheet> sheetsOfStart(std::string_view start) {
  constexpr size_t kRows = 30;
  try {
    Progress progress;
    LineReader lines("", start, progress);
    return TableReader(lines, kRows).sheets();
  } catch (const Error&) {
    return {};
  }
}

std::optional<double> numberInCell(std::string_view cell) {
  std::string plain(cell);
  for (const std::string_view minus : {"−", "–", "‐", "‑"})
    for (size_t at = plain.find(minus); at != std::string::npos; at = plain.find(minus, at))
      plain.replace(at, minus.size(), "-");
  std::ranges::replace(plain, ',', '.');
  return parseNumber(plain);
}

bool isMissingValue(std::string_view cell) {
  constexpr std::string_view kWords[] = {"",  "NA",  "N/A",  "#N/A", "<NA>",    "-", ".",
                                         "?", "NAN", "NULL", "NONE", "UNKNOWN", "–", "—"};
  return std::ranges::any_of(
      kWords, [&](std::string_view word) { return std::ranges::equal(cell, word, {}, upperCase); });
}

}  // namespace logodds
