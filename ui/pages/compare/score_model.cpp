#include "ui/pages/compare/score_model.h"

#include <QApplication>

#include "core/io/limits.h"
#include "core/report/heatmap.h"
#include "ui/plots/plot_style.h"
#include "ui/state/text.h"

namespace logodds {

void ScoreModel::setMatrix(const SubstitutionMatrix& matrix, const std::string& residues) {
  const std::string letters = residues + matrix.letters.substr(residues.size());
  const auto [lowest, highest] = std::ranges::minmax(matrix.scores);
  extreme_ = std::max({highest, -lowest, 1.0});
  if (letters == letters_) {
    matrix_ = matrix;  // without a reset, so that the cursor stays
    emit dataChanged(index(0, 0), index(rowCount() - 1, rowCount() - 1));
    return;
  }
  beginResetModel();
  matrix_ = matrix;
  letters_ = letters;
  endResetModel();
}

int ScoreModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(letters_.size());
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const double score = matrix_.at(placeOf(index.row()), placeOf(index.column()));
  if (role == Qt::DisplayRole) return localNumber(plainScore(score));
  if (role == Qt::EditRole) return QString::number(score);
  if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignCenter);
  if (role != Qt::BackgroundRole && role != Qt::ForegroundRole) return {};
  const QColor colour =
      PlotStyle{.isDark = isDark(QApplication::palette())}.divergingColour(score / extreme_);
  return role == Qt::BackgroundRole ? colour : textColourOn(colour);
}

QVariant ScoreModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
  if (role == Qt::TextAlignmentRole) return static_cast<int>(Qt::AlignCenter);
  return role == Qt::DisplayRole ? toQt(letterLabels(letters_)).value(section) : QVariant();
}

Qt::ItemFlags ScoreModel::flags(const QModelIndex& index) const {
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool ScoreModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (!index.isValid() || role != Qt::EditRole) return false;
  if (value == data(index, role)) return true;
  bool isNumber = false;
  const double score = value.toString().replace(',', '.').replace(QChar(0x2212), '-').toDouble(&isNumber);
  if (!isNumber || !(std::abs(score) <= kLargestScore)) {
    emit refused(value.toString());
    return false;
  }
  emit scoreTyped(placeOf(index.row()), placeOf(index.column()), score);
  return true;
}

}  // namespace logodds
