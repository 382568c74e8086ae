#pragma once

#include <QAbstractTableModel>

#include "core/report/table.h"

namespace logodds {

/// A Table as an item model, sorted and filtered. A proxy model would take ten times as long over that.
class TableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  using QAbstractTableModel::QAbstractTableModel;

  void setTable(Table table);
  [[nodiscard]] const Table& table() const { return table_; }
  /// Keeps only the rows with a text cell that contains this, in any letter case.
  void setFilter(const QString& text);
  /// Missing values come before numbers, and those before text. A negative column restores the table's order.
  void sort(int column, Qt::SortOrder order) override;

  /// Between the model's rows and the table's. A row that the other lacks is -1.
  [[nodiscard]] int tableRow(int row) const { return row < 0 ? -1 : shown_[row]; }
  [[nodiscard]] int modelRow(int row) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  /// With the table's row.
  void toggled(int row, bool checked);

 private:
  void sortRows();
  void filterRows();

  Table table_;
  QString filter_;
  int sortColumn_ = -1;
  Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
  std::vector<int> sorted_;  ///< every row of the table
  std::vector<int> shown_;   ///< those of them that pass the filter
  std::vector<int> places_;  ///< for each row of the table, where it is in `shown_`
};

}  // namespace logodds
