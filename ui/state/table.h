#pragma once

#include <QVariant>

#include <set>
#include <string>
#include <vector>

namespace logodds {

/// Plain values for a table view, a CSV file or a report.
struct Table {
  struct Column {
    QString title;
    QString tip;
    int precision = 4;  ///< with `format`, how numberText() shows a double
    char format = 'g';
  };
  /// A cell is a QString, a whole number, a double, empty, or a bool, which a view shows as a check box.
  using Row = std::vector<QVariant>;

  std::vector<Column> columns;
  std::vector<Row> rows;
  std::set<size_t> boldRows;
  std::set<size_t> dimmedRows;

  /// As people read it.
  [[nodiscard]] QString text(size_t row, size_t column) const;
  /// With numbers in full, the same in every locale.
  [[nodiscard]] std::string csv() const;
};

}  // namespace logodds
