#pragma once

#include <optional>
#include <span>

#include "core/io/csv.h"
#include "core/io/line_reader.h"

namespace logodds {

struct TableRow {
  std::string text;  ///< of a comment, what follows the "#"
  size_t line = 0;
  bool isComment = false;
  std::vector<std::string> cells;

  /// Empty past the row's end.
  [[nodiscard]] std::string_view at(size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
  /// Up to its last cell that is not empty.
  [[nodiscard]] size_t width() const;
  /// The column with the first of these titles that it has, in capitals and digits only: "EVALUE" finds
  /// "E-value".
  [[nodiscard]] std::optional<size_t> columnTitled(std::initializer_list<std::string_view> titles) const;
};

/// A table's first rows as one separator cuts them.
struct Sheet {
  Sheet(std::span<const TableRow> uncut, char separator);

  /// The row or comment as a header: with R's missing corner cell put back, or BLAST's list of "Fields:".
  [[nodiscard]] TableRow asHeader(const TableRow& row) const;
  /// The rows below a line that have the usual width, which leaves out titles and comments.
  [[nodiscard]] std::vector<const TableRow*> body(size_t below = 0) const;

  char separator;
  std::vector<TableRow> rows;
  size_t partedRows = 0;   ///< those with several cells
  size_t width = 1;        ///< the most usual among them
  size_t firstColumn = 0;  ///< after empty columns and row numbers
};

/// The one reader of tables, however they were saved. A rule for matrices, labels, hits or sequences looks
/// for its columns in sheets(), and then has the rows streamed.
class TableReader {
 public:
  /// Looks ahead by at most this many rows, and by about 1 MB.
  explicit TableReader(LineReader& lines, size_t openingRows = 100);

  /// The rows that it has looked at, not yet cut, without empty ones and rules.
  [[nodiscard]] const std::vector<TableRow>& opening() const { return opening_; }
  [[nodiscard]] bool openingIsAll() const { return openingIsAll_; }
  /// For each separator that parts most rows: tab, semicolon, comma, and always blanks, in this order.
  [[nodiscard]] std::vector<Sheet> sheets() const;

  /// Makes next() give the first `columns` cells of each row from a line on.
  void start(char separator, size_t firstLine, size_t columns);
  /// Null at the end. Passes over comments. The cells are valid until the next call.
  const Cells* next();
  /// Of the last row given.
  [[nodiscard]] size_t line() const { return line_; }
  [[noreturn]] void fail(const Message& cause) const { lines_.failAt(line_, cause); }

 private:
  bool nextText(std::string_view& text);

  LineReader& lines_;
  std::vector<TableRow> opening_;
  bool openingIsAll_ = false;
  size_t nextOpening_ = 0;
  size_t line_ = 0;
  char separator_ = ' ';
  size_t columns_ = 0;
  std::string rewritten_;
  CellSplitter splitter_;
};

/// What a reader would look at in a text that starts so, for telling a file's kind. Nothing if it is no
/// table.
std::vector<Sheet> sheetsOfStart(std::string_view start);
/// A number with a decimal point or comma, and a minus as papers and spreadsheets print it.
std::optional<double> numberInCell(std::string_view cell);
/// "NA", "-" and the like.
bool isMissingValue(std::string_view cell);

}  // namespace logodds
