#include "ui/state/table_model.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <cmath>

#include "ui/state/text.h"

namespace logodds {
namespace {

bool isCheckBox(const Cell& cell) {
  return std::holds_alternative<bool>(cell.value);
}

QVariant alignmentOf(const Cell& cell) {
  return static_cast<int>(Qt::AlignVCenter |
                          (cell.words() || isCheckBox(cell) ? Qt::AlignLeft : Qt::AlignRight));
}

/// Orders the table's rows by a key that is taken from each once.
template <class Key>
void appendSorted(std::vector<std::pair<Key, int>>& keyed, Qt::SortOrder order, std::vector<int>& rows) {
  if (order == Qt::AscendingOrder)
    std::stable_sort(keyed.begin(), keyed.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
  else
    std::stable_sort(keyed.begin(), keyed.end(),
                     [](const auto& a, const auto& b) { return b.first < a.first; });
  for (const auto& [key, row] : keyed) rows.push_back(row);
}

}  // namespace

void TableModel::setTable(Table table) {
  beginResetModel();
  table_ = std::move(table);
  for (Table::Row& row : table_.rows) row.resize(table_.columns.size());
  sortRows();
  endResetModel();
}

void TableModel::setFilter(const QString& text) {
  beginResetModel();
  filter_ = text;
  filterRows();
  endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
  if (column == sortColumn_ && order == sortOrder_) return;
  emit layoutAboutToBeChanged();
  const std::vector<int> before = shown_;
  sortColumn_ = column;
  sortOrder_ = order;
  sortRows();
  for (const QModelIndex& held : persistentIndexList())
    changePersistentIndex(held, index(modelRow(before[held.row()]), held.column()));
  emit layoutChanged();
}

void TableModel::sortRows() {
  const bool isSorted = sortColumn_ >= 0 && sortColumn_ < columnCount();
  std::vector<std::pair<double, int>> numbers;
  std::vector<std::pair<QString, int>> texts;
  sorted_.clear();
  for (int row = 0; row < std::ssize(table_.rows); ++row) {
    if (!isSorted) {
      sorted_.push_back(row);
    } else if (const Cell& cell = table_.rows[row][sortColumn_]; cell.words()) {
      texts.emplace_back(toQt(*cell.words()).toCaseFolded(), row);
    } else {
      numbers.emplace_back(std::isnan(cell.number()) ? -HUGE_VAL : cell.number(), row);
    }
  }
  if (sortOrder_ == Qt::AscendingOrder) appendSorted(numbers, sortOrder_, sorted_);
  appendSorted(texts, sortOrder_, sorted_);
  if (sortOrder_ == Qt::DescendingOrder) appendSorted(numbers, sortOrder_, sorted_);
  filterRows();
}

void TableModel::filterRows() {
  const auto matches = [this](const Cell& cell) {
    return cell.words() && toQt(*cell.words()).contains(filter_, Qt::CaseInsensitive);
  };
  shown_.clear();
  places_.assign(sorted_.size(), -1);
  for (const int row : sorted_) {
    if (!filter_.isEmpty() && std::ranges::none_of(table_.rows[row], matches)) continue;
    places_[row] = static_cast<int>(shown_.size());
    shown_.push_back(row);
  }
}

int TableModel::modelRow(int row) const {
  return row >= 0 && row < std::ssize(places_) ? places_[row] : -1;
}

int TableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const int row = shown_[index.row()];
  const Cell& cell = table_.rows[row][index.column()];
  switch (role) {
    case Qt::DisplayRole:
      return cellText(table_, row, index.column());
    case Qt::ToolTipRole:
      return cell.words() ? plainTip(toQt(*cell.words())) : QVariant();
    case Qt::CheckStateRole:
      return isCheckBox(cell) ? QVariant(cell.number() != 0 ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
      return alignmentOf(cell);
    case Qt::ForegroundRole:
      if (!table_.dimmedRows.contains(row)) return {};
      return QGuiApplication::palette().placeholderText();
    case Qt::FontRole: {
      if (!table_.boldRows.contains(row)) return {};
      QFont bold;
      bold.setBold(true);
      return bold;
    }
    default:
      return {};
  }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) return {};
  if (role == Qt::DisplayRole) return toQt(table_.columns[section].title);
  if (role == Qt::ToolTipRole) return plainTip(toQt(table_.columns[section].help));
  if (role == Qt::TextAlignmentRole && !table_.rows.empty()) return alignmentOf(table_.rows[0][section]);
  return {};
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
  const bool checkable = index.isValid() && isCheckBox(table_.rows[shown_[index.row()]][index.column()]);
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, checkable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) return false;
  const bool checked = value.toInt() == Qt::Checked;
  table_.rows[shown_[index.row()]][index.column()] = checked;
  emit dataChanged(index, index);
  emit toggled(shown_[index.row()], checked);
  return true;
}

}  // namespace logodds
