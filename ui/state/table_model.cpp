#include "ui/state/table_model.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include "ui/state/text.h"

namespace logodds {
namespace {

bool isCheckBox(const QVariant& cell) {
  return cell.typeId() == QMetaType::Bool;
}

QVariant alignmentOf(const QVariant& cell) {
  const bool isText = cell.typeId() == QMetaType::QString || isCheckBox(cell);
  return static_cast<int>(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
}

}  // namespace

void TableModel::setTable(Table table) {
  beginResetModel();
  table_ = std::move(table);
  for (Table::Row& row : table_.rows) row.resize(table_.columns.size());
  endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const QVariant& cell = table_.rows[index.row()][index.column()];
  switch (role) {
    case Qt::DisplayRole:
      return isCheckBox(cell) ? QString() : table_.text(index.row(), index.column());
    case Qt::ToolTipRole:
      return cell.typeId() == QMetaType::QString ? plainTip(cell.toString()) : QVariant();
    case Qt::CheckStateRole:
      return isCheckBox(cell) ? QVariant(cell.toBool() ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
      return alignmentOf(cell);
    case Qt::ForegroundRole:
      if (!table_.dimmedRows.contains(index.row())) return {};
      return QGuiApplication::palette().placeholderText();
    case Qt::FontRole: {
      if (!table_.boldRows.contains(index.row())) return {};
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
  if (role == Qt::DisplayRole) return table_.columns[section].title;
  if (role == Qt::ToolTipRole) return plainTip(table_.columns[section].tip);
  if (role == Qt::TextAlignmentRole && !table_.rows.empty()) return alignmentOf(table_.rows[0][section]);
  return {};
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
  const bool checkable = index.isValid() && isCheckBox(table_.rows[index.row()][index.column()]);
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, checkable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) return false;
  const bool checked = value.toInt() == Qt::Checked;
  table_.rows[index.row()][index.column()] = checked;
  emit dataChanged(index, index);
  emit toggled(index.row(), checked);
  return true;
}

}  // namespace logodds
