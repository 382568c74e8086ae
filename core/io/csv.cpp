#include "core/io/csv.h"

#include <csv.h>

#include "core/io/text.h"

namespace logodds {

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

CellSplitter::CellSplitter() : parser_(std::make_unique<csv_parser>()) {
  csv_init(parser_.get(), CSV_EMPTY_IS_NULL);
  csv_set_term_func(parser_.get(), [](unsigned char) { return 0; });
  csv_set_blk_size(parser_.get(), size_t{1} << 16);
}

CellSplitter::~CellSplitter() {
  csv_free(parser_.get());
}

const Cells& CellSplitter::split(std::string_view row, char separator, size_t most) {
  cells_.clear();
  if (contains(row, "\"")) {
    const size_t end = row.find(separator, row.rfind('"'));
    splitQuoted(row.substr(0, end), separator, most);
    if (end == std::string_view::npos) return cells_;
    row.remove_prefix(end + 1);
  }
  // Past the last quote there is nothing to parse, and the cells of a long table need not be copied.
  for (size_t start = 0, at = 0; at <= row.size() && cells_.size() < most; ++at) {
    if (at < row.size() && row[at] != separator && (separator != ' ' || row[at] != '\t')) continue;
    if (separator != ' ' || at > start) cells_.push_back(trimmed({row.data() + start, at - start}));
    start = at + 1;
  }
  return cells_;
}

void CellSplitter::splitQuoted(std::string_view row, char separator, size_t most) {
  // libcsv has copied a cell before it gives it, and no cell grows, so the cells can overwrite their row.
  unquoted_ = row;
  if (separator == ' ') std::ranges::replace(unquoted_, '\t', ' ');
  auto take = [&, end = unquoted_.data()](const char* cell, size_t size) mutable {
    if (cells_.size() == most || (!cell && separator == ' ')) return;
    end = std::copy_n(cell, size, end);
    cells_.push_back(trimmed({end - size, size}));
  };
  const auto give = [](void* cell, size_t size, void* to) {
    (*static_cast<decltype(take)*>(to))(static_cast<const char*>(cell), size);
  };
  csv_set_delim(parser_.get(), separator);
  if (csv_parse(parser_.get(), unquoted_.data(), unquoted_.size(), give, nullptr, &take) < row.size())
    throw std::bad_alloc();
  csv_fini(parser_.get(), give, nullptr, &take);
}

std::vector<std::string> splitCells(std::string_view row, char separator) {
  CellSplitter splitter;
  const Cells& cells = splitter.split(row, separator, row.size() + 1);
  return {cells.begin(), cells.end()};
}

}  // namespace logodds
