#include "ui/state/table.h"

#include <cmath>
#include <fmt/format.h>

#include "core/io/csv.h"
#include "ui/state/text.h"

namespace logodds {

QString Table::text(size_t row, size_t column) const {
  const QVariant& cell = rows[row][column];
  if (cell.typeId() == QMetaType::Double)
    return numberText(cell.toDouble(), columns[column].precision, columns[column].format);
  const bool isWhole =
      cell.isValid() && cell.typeId() != QMetaType::QString && cell.typeId() != QMetaType::Bool;
  return isWhole ? countText(cell.toDouble()) : cell.toString();
}

std::string Table::csv() const {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const Column& column : columns) cells.push_back(column.title.toStdString());
  std::string text = csvRow(cells);
  for (const Row& row : rows) {
    cells.clear();
    for (const QVariant& cell : row) {
      if (cell.typeId() != QMetaType::Double)
        cells.push_back(cell.toString().toStdString());
      else
        cells.push_back(std::isnan(cell.toDouble()) ? "" : fmt::format("{:.10g}", cell.toDouble()));
    }
    text += csvRow(cells);
  }
  return text;
}

}  // namespace logodds
