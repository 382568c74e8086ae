#include "ui/widgets/table_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

#include "core/report/table_text.h"
#include "ui/state/table_model.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// Keeps a number from touching the text in the next column.
QString padded(const QString& text) {
  const QChar space(0x00A0);
  return space + text + space;
}

class PaddedHeadings : public TableModel {
 public:
  using TableModel::TableModel;

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    const QVariant value = TableModel::headerData(section, orientation, role);
    return role == Qt::DisplayRole && value.isValid() ? padded(value.toString()) : value;
  }
};

class PaddedCells : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (!option->text.isEmpty()) option->text = padded(option->text);
    // Names differ at either end, but a last column holds prose.
    if (index.column() > 0 && index.column() == index.model()->columnCount() - 1)
      option->textElideMode = Qt::ElideRight;
  }
};

}  // namespace

TableView::TableView(const QString& name, const QString& title, QWidget* parent)
    : QTableView(parent), model_(new PaddedHeadings(this)) {
  setObjectName(name);
  setAccessibleName(title);
  setModel(model_);
  setSelectionBehavior(SelectRows);
  setAlternatingRowColors(true);
  setShowGrid(false);

  setWordWrap(false);
  setTextElideMode(Qt::ElideMiddle);
  horizontalHeader()->setTextElideMode(Qt::ElideRight);
  setTabKeyNavigation(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  setItemDelegate(new PaddedCells(this));
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setResizeContentsPrecision(100);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  horizontalHeader()->setSortIndicatorClearable(true);
  setSortingEnabled(true);

  addCornerMenu(this);
  addAction(tr("Copy"), QKeySequence::Copy, this, &TableView::copySelection)
      ->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("Export as CSV…"), this, [this] {
    saveAs(this, tr("Export Table"), objectName() + ".csv", tr("Comma-separated values (*.csv)"),
           [this](const Path& file) {
             writeInBackground(this, file, [copy = table()] { return csvText(copy, translated); });
           });
  })->setObjectName("exportCsv");

  connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
    if (index.isValid()) emit rowSelected(currentRow());
  });
  connect(this, &QTableView::activated, this, [this] { emit rowActivated(currentRow()); });
  connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TableView::makeRoomForArrow);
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
  const int row = currentRow();
  const QSignalBlocker quiet(this);
  model_->setFilter(text);
  setCurrentRow(row);
}

int TableView::currentRow() const {
  return model_->tableRow(currentIndex().row());
}

std::vector<int> TableView::selectedRows() const {
  std::vector<int> rows;
  for (const QItemSelectionRange& range : selectionModel()->selection())
    for (int row = range.top(); row <= range.bottom(); ++row) rows.push_back(row);
  std::sort(rows.begin(), rows.end());
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  for (int& row : rows) row = model_->tableRow(row);
  return rows;
}

void TableView::setCurrentRow(int row) {
  setCurrentIndex(model_->index(model_->modelRow(row), 0));
}

void TableView::changeEvent(QEvent* event) {
  QTableView::changeEvent(event);
  if (event->type() == QEvent::FontChange) fitToContents();
}

void TableView::fitToContents() {
  verticalHeader()->setMinimumSectionSize(fontMetrics().height());
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + kSpace);
  const int widest = fontMetrics().averageCharWidth() * 45;
  wholeWidths_.resize(model_->columnCount());
  for (int column = 0; column < model_->columnCount(); ++column) {
    const int heading =
        horizontalHeader()->fontMetrics().horizontalAdvance(padded(toQt(table().columns[column].title)));
    wholeWidths_[column] = std::min(std::max(sizeHintForColumn(column), heading + 10), widest);
  }
  fitToWidth();
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) fitToWidth();
}

/// Numbers stay whole, and the widest texts are shortened alike if that saves scrolling sideways. A last
/// column of text takes the room that is left; if it is prose, no name is shortened for it.
void TableView::fitToWidth() {
  std::vector<int> widths = wholeWidths_;
  if (widths.empty()) return;
  const auto isText = [&](size_t column) {
    return !table().rows.empty() && table().rows.front()[column].words();
  };
  const int shortest = fontMetrics().averageCharWidth() * 13;
  const bool endsInProse = isText(widths.size() - 1) && widths.back() > 2 * shortest;
  if (endsInProse) widths.back() = 0;
  const auto excess = [&] { return std::reduce(widths.begin(), widths.end()) - viewport()->width(); };
  const std::vector<int> unshortened = widths;
  for (int most = viewport()->width(); !endsInProse && excess() > 0 && most >= shortest; --most)
    for (size_t column = 0; column < widths.size(); ++column)
      if (isText(column)) widths[column] = std::min(widths[column], most);
  if (excess() > 0) widths = unshortened;
  if (isText(widths.size() - 1)) widths.back() += std::max(-excess(), 0);
  if (endsInProse && widths.back() < shortest) widths.back() = wholeWidths_.back();
  for (int column = 0; column < std::ssize(widths); ++column) setColumnWidth(column, widths[column]);
  makeRoomForArrow(horizontalHeader()->sortIndicatorSection());
}

void TableView::makeRoomForArrow(int column) {
  if (column >= 0 && column < model_->columnCount())
    setColumnWidth(column, std::max(columnWidth(column), horizontalHeader()->sectionSizeHint(column)));
}

void TableView::copySelection() const {
  QString text;
  for (const int row : selectedRows()) {
    QStringList cells;
    for (int column = 0; column < model_->columnCount(); ++column)
      cells << cellText(table(), row, column).replace(QChar(0x2212), '-');
    text += cells.join('\t') + '\n';
  }
  QGuiApplication::clipboard()->setText(text);
}

}  // namespace logodds
