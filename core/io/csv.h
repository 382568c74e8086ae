#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace logodds {

/// One cell: quoted where needed, and led by an apostrophe where a spreadsheet would take it for a formula.
/// Numbers, negative ones too, stay as they are.
std::string csvCell(std::string_view text);
/// The cells with commas between them, and a line end.
std::string csvRow(const std::vector<std::string>& cells);

using Cells = std::vector<std::string_view>;

/// Cuts rows into cells, unquoted and trimmed. The separator ' ' stands for any run of blanks.
class CellSplitter {
 public:
  CellSplitter();
  ~CellSplitter();

  /// The first `most`. They are valid until the next call, and for as long as the row is.
  const Cells& split(std::string_view row, char separator, size_t most);

 private:
  void splitQuoted(std::string_view row, char separator, size_t most);

  std::unique_ptr<csv_parser> parser_;
  std::string unquoted_;
  Cells cells_;
};

/// The same for a single row.
std::vector<std::string> splitCells(std::string_view row, char separator);

}  // namespace logodds
