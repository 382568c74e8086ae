#include "core/report/table_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/csv.h"
#include "core/io/text.h"

namespace logodds {
namespace {

using OrderedJson = nlohmann::ordered_json;

struct JsonOfCell {
  OrderedJson operator()(std::monostate /*nothing*/) const { return {}; }
  OrderedJson operator()(const auto& value) const { return value; }
  OrderedJson operator()(const Phrase& phrase) const { return phrase.text(); }
  OrderedJson operator()(const Cell::Coded& coded) const { return std::visit(*this, coded.code); }
  OrderedJson operator()(const std::vector<Cell>& cells) const {
    OrderedJson list = OrderedJson::array();
    for (const Cell& cell : cells) list.push_back(std::visit(*this, cell.value));
    return list;
  }
  OrderedJson operator()(const Fields& fields) const {
    OrderedJson object = OrderedJson::object();
    for (const Field& field : fields) object[field.key] = std::visit(*this, field.value.value);
    return object;
  }
};

/// The titles, and then each row, as `line` writes their texts.
std::string linesOf(const Table& table, const auto& titleOf, const auto& textOf, const auto& line) {
  std::vector<std::string> cells(table.columns.size());
  std::ranges::transform(table.columns, cells.begin(), titleOf);
  std::string text = line(cells);
  for (size_t row = 0; row < table.rows.size(); ++row) {
    for (size_t column = 0; column < cells.size(); ++column) cells[column] = textOf(row, column);
    text += line(cells);
  }
  return text;
}

}  // namespace

size_t characterCount(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string alignedText(const Table& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> cells{table.columns[column].title.text()};
    for (size_t row = 0; row < table.rows.size(); ++row) cells.push_back(table.text(row, column));
    const size_t width = characterCount(std::ranges::max(cells, {}, characterCount));
    const bool numeric = table.isNumeric(column);
    for (size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - characterCount(cells[line]), ' ');
      lines[line] += (numeric ? padding + cells[line] : cells[line] + padding) + "  ";
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return joined(lines, "\n") + '\n';
}

std::string tabbedText(const Table& table) {
  return linesOf(
      table, &Table::Column::key, [&](size_t row, size_t column) { return table.text(row, column); },
      [](const std::vector<std::string>& cells) { return joined(cells, "\t") + '\n'; });
}

std::string csvText(const Table& table, const Message::Translator& translate) {
  const auto inFull = [&](size_t row, size_t column) {
    const Cell& cell = table.rows[row][column];
    if (const auto* measure = std::get_if<double>(&cell.value)) return plainNumber(*measure, 10, 'g');
    return std::holds_alternative<std::monostate>(cell.value) ? "" : table.text(row, column, translate);
  };
  return linesOf(
      table, [&](const Table::Column& column) { return column.title.text(translate); }, inFull, csvRow);
}

std::string jsonText(const Fields& fields) {
  return JsonOfCell()(fields).dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

}  // namespace logodds
