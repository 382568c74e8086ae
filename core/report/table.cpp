#include "core/report/table.h"

#include <algorithm>
#include <cmath>

namespace logodds {

Cell::Cell() = default;
Cell::Cell(const Cell& other) = default;
Cell::Cell(Cell&& other) noexcept = default;
Cell& Cell::operator=(const Cell& other) = default;
Cell& Cell::operator=(Cell&& other) noexcept = default;
Cell::~Cell() = default;
Cell::Cell(Coded coded) : value(std::move(coded)) {}
Cell::Cell(Fields fields) : value(std::move(fields)) {}

Cell::Cell(const Table& table) {
  auto& list = value.emplace<std::vector<Cell>>();
  for (const Table::Row& row : table.rows) {
    Fields fields;
    for (const Cell& cell : row) fields.push_back({table.columns[fields.size()].key, cell});
    list.emplace_back(std::move(fields));
  }
}

template <class Value>
void Cell::set(Value held) {
  value.emplace<Value>(std::move(held));
}
template void Cell::set(bool);
template void Cell::set(int64_t);
template void Cell::set(double);
template void Cell::set(Phrase);
template void Cell::set(std::vector<Cell>);

double Cell::number() const {
  if (const auto* measure = std::get_if<double>(&value)) return *measure;
  if (const auto* count = std::get_if<int64_t>(&value)) return static_cast<double>(*count);
  const auto* ticked = std::get_if<bool>(&value);
  return ticked ? *ticked : std::nan("");
}

const Message* Cell::words() const {
  const auto* coded = std::get_if<Coded>(&value);
  return coded ? &coded->words : std::get_if<Phrase>(&value);
}

Table::Column::Column(const char* key, Phrase title, int decimals, Phrase help)
    : key(key), title(std::move(title)), help(std::move(help)), precision(decimals), format('f') {}

Table::Column::Column(Phrase title, Phrase help, int precision, char format)
    : title(std::move(title)), help(std::move(help)), precision(precision), format(format) {}

void Table::add(Fields fields) {
  if (columns.empty())
    for (const Field& field : fields)
      columns.emplace_back(field.key, Phrase(), field.precision, field.format).key = field.key;
  Row& row = rows.emplace_back();
  for (Field& field : fields) row.push_back(std::move(field.value));
}

Table Table::withoutFirstColumn() const {
  Table rest = *this;
  rest.columns.erase(rest.columns.begin());
  for (Row& row : rest.rows) row.erase(row.begin());
  return rest;
}

std::string Table::text(size_t row, size_t column, const Message::Translator& translate) const {
  const Cell& cell = rows[row][column];
  if (const Message* words = cell.words()) return words->text(translate);
  if (const auto* ticked = std::get_if<bool>(&cell.value)) return *ticked ? "true" : "false";
  if (const auto* count = std::get_if<int64_t>(&cell.value)) return std::to_string(*count);
  if (std::isnan(cell.number())) return "-";
  return plainNumber(cell.number(), columns[column].precision, columns[column].format);
}

bool Table::isNumeric(size_t column) const {
  return std::ranges::none_of(rows, [&](const Row& row) { return row[column].words() != nullptr; });
}

}  // namespace logodds
