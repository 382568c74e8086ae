#include "core/report/report.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace logodds {

std::string ReportTable::text(size_t row, size_t column, const Message::Translator& translate) const {
  const Cell& cell = rows[row][column];
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* words = std::get_if<Message>(&cell)) return words->text(translate);
  if (const auto* coded = std::get_if<Coded>(&cell)) return coded->words.text(translate);
  if (const auto* count = std::get_if<int64_t>(&cell)) return std::to_string(*count);
  const auto* measure = std::get_if<double>(&cell);
  return measure && std::isfinite(*measure) ? fmt::format("{:.{}f}", *measure, columns[column].decimals)
                                            : "-";
}

bool ReportTable::isNumeric(size_t column) const {
  return std::ranges::none_of(rows, [&](const std::vector<Cell>& row) {
    return std::holds_alternative<std::string>(row[column]) || std::holds_alternative<Message>(row[column]) ||
           std::holds_alternative<Coded>(row[column]);
  });
}

}  // namespace logodds
