#pragma once

#include <QWidget>

#include "core/model/substitution_matrix.h"

class QLabel;

namespace logodds {

class SkeletalFormula;

/// One residue: its structure and properties if it is an amino acid, and what a matrix makes of it.
class ResidueCard : public QWidget {
  Q_OBJECT

 public:
  ResidueCard();

  void setResidue(const SubstitutionMatrix& matrix, Code residue);

 private:
  static QStringList chemistryOf(Code residue);

  SkeletalFormula* formula_;
  QLabel* name_;
  QLabel* facts_;
};

}  // namespace logodds
