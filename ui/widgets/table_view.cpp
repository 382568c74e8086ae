#include "ui/widgets/table_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>

#include "ui/state/table_model.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {

TableView::TableView(const QString& name, const QString& title, QWidget* parent)
    : QTableView(parent), model_(new TableModel(this)), sorted_(new QSortFilterProxyModel(this)) {
  setObjectName(name);
  setAccessibleName(title);
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(Qt::UserRole);
  sorted_->setFilterKeyColumn(-1);
  sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
  setModel(sorted_);
  setSelectionBehavior(SelectRows);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  horizontalHeader()->setStretchLastSection(true);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setResizeContentsPrecision(100);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  horizontalHeader()->setSortIndicatorClearable(true);
  setSortingEnabled(true);

  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(tr("Copy"), QKeySequence::Copy, this, &TableView::copySelection)
      ->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("Export as CSV…"), this, [this] {
    saveAs(this, tr("Export Table"), objectName() + ".csv", tr("Comma-separated values (*.csv)"),
           [this](const Path& file) { writeFile(file, table().csv()); });
  })->setObjectName("exportCsv");

  connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
    if (index.isValid()) emit rowSelected(currentRow());
  });
  connect(this, &QTableView::activated, this, [this] { emit rowActivated(currentRow()); });
  // Queued, so that a receiver may replace the table.
  connect(model_, &TableModel::toggled, this, &TableView::rowToggled, Qt::QueuedConnection);
}

void TableView::setTable(Table table) {
  const int scrolled = verticalScrollBar()->value();
  model_->setTable(std::move(table));
  fitToContents();
  verticalScrollBar()->setValue(scrolled);
}

const Table& TableView::table() const {
  return model_->table();
}

void TableView::setFilter(const QString& text) {
  sorted_->setFilterFixedString(text);
}

int TableView::currentRow() const {
  return sorted_->mapToSource(currentIndex()).row();
}

void TableView::setCurrentRow(int row) {
  setCurrentIndex(sorted_->mapFromSource(model_->index(row, 0)));
}

void TableView::changeEvent(QEvent* event) {
  QTableView::changeEvent(event);
  if (event->type() == QEvent::FontChange) fitToContents();
}

void TableView::fitToContents() {
  verticalHeader()->setMinimumSectionSize(fontMetrics().height());
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
  const int widest = fontMetrics().averageCharWidth() * 45;
  for (int column = 0; column + 1 < model_->columnCount(); ++column) {
    resizeColumnToContents(column);
    setColumnWidth(column, std::min(columnWidth(column), widest));
  }
}

void TableView::copySelection() const {
  QModelIndexList selected = selectionModel()->selectedRows();
  std::sort(selected.begin(), selected.end());
  QString text;
  for (const QModelIndex& index : selected) {
    QStringList cells;
    for (int column = 0; column < model_->columnCount(); ++column)
      cells << table().text(sorted_->mapToSource(index).row(), column).replace(QChar(0x2212), '-');
    text += cells.join('\t') + '\n';
  }
  QGuiApplication::clipboard()->setText(text);
}

}  // namespace logodds
