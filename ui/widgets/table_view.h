#pragma once

#include <QTableView>

#include "core/report/table.h"

namespace logodds {

class TableModel;

/// Shows a Table, with sorting, filtering, copying and CSV export. Every row number here is the Table's own,
/// however the view is sorted.
class TableView : public QTableView {
  Q_OBJECT

 public:
  /// `name` is the object name and the default file name; `title` is for screen readers.
  TableView(const QString& name, const QString& title, QWidget* parent = nullptr);

  /// Keeps the sort order and the scroll position, and clears the selection.
  void setTable(Table table);
  [[nodiscard]] const Table& table() const;
  /// Shows only the rows with a text cell that contains this.
  void setFilter(const QString& text);
  /// -1 if there is none.
  [[nodiscard]] int currentRow() const;
  /// In the order they are shown.
  [[nodiscard]] std::vector<int> selectedRows() const;
  void setCurrentRow(int row);

 signals:
  /// By mouse, keyboard or setCurrentRow().
  void rowSelected(int row);
  /// By double click or Enter.
  void rowActivated(int row);
  void rowToggled(int row, bool checked);

 protected:
  void changeEvent(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitToContents();
  void fitToWidth();
  void makeRoomForArrow(int column);
  void copySelection() const;

  TableModel* model_;
  std::vector<int> wholeWidths_;  ///< of the columns with nothing shortened
};

}  // namespace logodds
