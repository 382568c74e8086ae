#include "ui/pages/common/scoring_picker.h"

#include "core/matrix/score_table.h"
#include "ui/widgets/controls.h"

namespace logodds {

ScoringPicker::ScoringPicker(Workspace& workspace, ItemPicker* matrix, GapPicker* gaps)
    : workspace_(workspace), names_(matrix), gaps_(gaps) {
  fillWith(this, withHint(names_, gaps_));
  choose("BLOSUM62");

  connect(names_, &ItemPicker::chosen, this, [this] {
    choose(names_->name());
    emit changed();
  });
  connect(gaps_, &GapPicker::chosen, this, &ScoringPicker::changed);
  // The list of names was made first, and so has followed the study by then.
  connect(&workspace.document, &Document::changed, this, [this] {
    const SubstitutionMatrix before = matrix_;
    load();
    if (matrix_ == before) return;
    if (defaultGaps(matrix_) != defaultGaps(before)) gaps_->setGaps(defaultGaps(matrix_));
    emit changed();
  });
}

void ScoringPicker::choose(const std::string& matrix, std::optional<GapCosts> gaps) {
  names_->setName(matrix);
  load();
  gaps_->setGaps(gaps.value_or(defaultGaps(matrix_)));
}

void ScoringPicker::setAlphabet(Alphabet alphabet, const std::string& taken) {
  names_->setAlphabet(alphabet, taken);
  if (names_->name() != matrix_.name) choose(names_->name());
}

// A downloaded matrix that cannot be read becomes a note, and the one before it stays.
void ScoringPicker::load() {
  if (!workspace_.notes.attempt([this] { matrix_ = workspace_.document.matrix(names_->name()).value(); }))
    names_->setName(matrix_.name);
}

}  // namespace logodds
