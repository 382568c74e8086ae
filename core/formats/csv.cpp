#include "core/formats/csv.h"

#include "core/formats/text.h"

namespace logodds {
namespace {

/// `line` starts just after the opening quote, and is left just after the closing one.
std::string takeQuoted(std::string_view& line) {
  std::string cell(takeField(line, '"'));
  while (line.starts_with('"')) {
    line.remove_prefix(1);
    cell += '"';
    cell += takeField(line, '"');
  }
  return cell;
}

}  // namespace

std::string csvCell(std::string_view text) {
  const bool isFormula = text.find_first_of("=+-@\t\r") == 0 && !parseNumber(text);
  std::string cell = (isFormula ? "'" : "") + std::string(text);
  if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string csvRow(const std::vector<std::string>& cells) {
  std::vector<std::string> safe;
  safe.reserve(cells.size());
  for (const std::string& cell : cells) safe.push_back(csvCell(cell));
  return joined(safe, ",") + '\n';
}

std::vector<std::string> splitCells(std::string_view line, char separator) {
  std::vector<std::string> cells;
  while (true) {
    while (!line.empty() && isBlank(line[0]) && (separator != '\t' || line[0] == ' ')) line.remove_prefix(1);
    if (line.empty()) break;
    if (line[0] == '"') {
      line.remove_prefix(1);
      cells.emplace_back(trimmed(takeQuoted(line)));
      if (separator != ' ') cells.back() += trimmed(takeField(line, separator));
    } else {
      cells.emplace_back(separator == ' ' ? takeWord(line) : trimmed(takeField(line, separator)));
    }
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

const std::vector<std::string_view>& RowSplitter::split(std::string_view line, char separator, size_t most) {
  cells_.clear();
  if (contains(line, "\"")) {
    unquoted_ = splitCells(line, separator);
    cells_.assign(unquoted_.begin(), unquoted_.end());
    return cells_;
  }
  // Cells are too short for a library search to pay.
  for (size_t start = 0, at = 0; at <= line.size() && cells_.size() < most; ++at) {
    if (at < line.size() && line[at] != separator && (separator != ' ' || line[at] != '\t')) continue;
    if (separator != ' ' || at > start) cells_.push_back(trimmed({line.data() + start, at - start}));
    start = at + 1;
  }
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  return cells_;
}

}  // namespace logodds
