#include "ui/widgets/table_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include "ui/state/table_model.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

/// Keeps a number from touching the text in the next column.
QString padded(const QString& text) {
  const QChar space(0x00A0);
  return space + text + space;
}

/// Compares the table's own values, which is several times quicker than asking the model for copies.
class SortedRows : public QSortFilterProxyModel {
 public:
  explicit SortedRows(TableModel& model) : QSortFilterProxyModel(&model), table_(model.table()) {
    setSourceModel(&model);
    setFilterKeyColumn(-1);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    const QVariant value = QSortFilterProxyModel::headerData(section, orientation, role);
    return role == Qt::DisplayRole && value.isValid() ? padded(value.toString()) : value;
  }

 protected:
  [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
    const QVariant& first = table_.rows[left.row()][left.column()];
    const QVariant& second = table_.rows[right.row()][right.column()];
    const int rank = rankOf(first);
    if (const int other = rankOf(second); rank != other) return rank < other;
    if (rank == kText) return first.toString().compare(second.toString(), Qt::CaseInsensitive) < 0;
    return first.toDouble() < second.toDouble();
  }

 private:
  enum Rank { kMissing, kNumber, kText };

  static Rank rankOf(const QVariant& cell) {
    const int type = cell.typeId();
    if (type == QMetaType::QString) return kText;
    return !cell.isValid() || (type == QMetaType::Double && qIsNaN(cell.toDouble())) ? kMissing : kNumber;
  }

  const Table& table_;
};

class PaddedCells : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (!option->text.isEmpty()) option->text = padded(option->text);
  }
};

}  // namespace

TableView::TableView(const QString& name, const QString& title, QWidget* parent)
    : QTableView(parent), model_(new TableModel(this)), sorted_(new SortedRows(*model_)) {
  setObjectName(name);
  setAccessibleName(title);
  setModel(sorted_);
  setSelectionBehavior(SelectRows);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setWordWrap(false);
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  setItemDelegate(new PaddedCells(this));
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

std::vector<int> TableView::selectedRows() const {
  std::set<int> shown;
  for (const QItemSelectionRange& range : selectionModel()->selection())
    for (int row = range.top(); row <= range.bottom(); ++row) shown.insert(row);
  std::vector<int> rows;
  rows.reserve(shown.size());
  for (const int row : shown) rows.push_back(sorted_->mapToSource(sorted_->index(row, 0)).row());
  return rows;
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
  // A column of numbers is never stretched, which would take them far from their rows.
  const bool endsInText = !table().rows.empty() && !table().columns.empty() &&
                          table().rows.front().back().typeId() == QMetaType::QString;
  horizontalHeader()->setStretchLastSection(endsInText);
  for (int column = 0; column < model_->columnCount() - endsInText; ++column)
    setColumnWidth(
        column, std::clamp(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)),
                           0, widest));
}

void TableView::copySelection() const {
  QString text;
  for (const int row : selectedRows()) {
    QStringList cells;
    for (int column = 0; column < model_->columnCount(); ++column)
      cells << table().text(row, column).replace(QChar(0x2212), '-');
    text += cells.join('\t') + '\n';
  }
  QGuiApplication::clipboard()->setText(text);
}

}  // namespace logodds
