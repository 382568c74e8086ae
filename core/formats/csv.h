#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace logodds {

/// One cell: quoted where needed, and led by an apostrophe where a spreadsheet would take it for a formula.
/// Numbers, negative ones too, stay as they are.
std::string csvCell(std::string_view text);
/// The cells with commas between them, and a line end.
std::string csvRow(const std::vector<std::string>& cells);

/// The cells of a line as a spreadsheet saves it, unquoted and trimmed, without the empty ones at its end.
/// The separator ' ' stands for any run of blanks.
std::vector<std::string> splitCells(std::string_view line, char separator);

/// The same for the rows of a long table: it copies only quoted cells, and stops after the first `most`.
class RowSplitter {
 public:
  /// Valid until the next call, and for as long as the line is.
  const std::vector<std::string_view>& split(std::string_view line, char separator, size_t most);

 private:
  std::vector<std::string> unquoted_;
  std::vector<std::string_view> cells_;
};

}  // namespace logodds
