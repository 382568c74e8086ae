#pragma once

#include <QAbstractTableModel>

#include "core/model/substitution_matrix.h"

namespace logodds {

/// A matrix's scores for typing into. It only reports an edit; the edited matrix comes back by setMatrix().
class ScoreModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  using QAbstractTableModel::QAbstractTableModel;

  /// Rows and columns follow `residues`, and then the matrix's other letters.
  void setMatrix(const SubstitutionMatrix& matrix, const std::string& residues);

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  /// By place in the matrix's alphabet.
  void scoreTyped(size_t row, size_t column, double score);
  void refused(const QString& text);

 private:
  [[nodiscard]] size_t placeOf(int section) const { return matrix_.letters.find(letters_[section]); }

  SubstitutionMatrix matrix_;
  std::string letters_;
  double extreme_ = 1;  ///< the score with the deepest colour
};

}  // namespace logodds
