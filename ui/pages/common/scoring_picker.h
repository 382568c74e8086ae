#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/pickers.h"

namespace logodds {

/// A matrix above its gap costs, which are set to suit each matrix that is chosen.
class ScoringPicker : public QWidget {
  Q_OBJECT

 public:
  /// Takes over the two controls, which the caller has named.
  ScoringPicker(Workspace& workspace, ItemPicker* matrix, GapPicker* gaps);

  [[nodiscard]] const SubstitutionMatrix& matrix() const { return matrix_; }
  [[nodiscard]] GapCosts gaps() const { return gaps_->gaps(); }
  /// Without a signal.
  void choose(const std::string& matrix, std::optional<GapCosts> gaps = {});
  /// As ItemPicker's, and without a signal.
  void setAlphabet(Alphabet alphabet, const std::string& taken = {});

 signals:
  /// By the user, or because the study has changed or lost the matrix.
  void changed();

 private:
  void load();

  Workspace& workspace_;
  ItemPicker* names_;
  GapPicker* gaps_;
  SubstitutionMatrix matrix_;
};

}  // namespace logodds
