#include "ui/pages/learn/alignment_inputs.h"

#include <QCheckBox>

#include "core/matrix/score_table.h"
#include "ui/pages/learn/glossary.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"

namespace logodds {

AlignmentInputs::AlignmentInputs(const QString& name, Level level, const Example& example, Document& document)
    : document_(document),
      sequences_(new SequencePairEditor(name, example.sequences, 30)),
      mode_(new QComboBox),
      usesMatrix_(described(new QCheckBox(tr("Matrix")), name + "UsesMatrix", tr("Matrix"),
                            tr("Scores pairs by a matrix, in place of match and mismatch."))),
      matrix_(matrixPicker(document, name + "Matrix", {}, "BLOSUM50")),
      match_(numberBox(name + "Match", tr("Match"), tr("The score of two equal letters"), -99, 99,
                       example.match)),
      mismatch_(numberBox(name + "Mismatch", tr("Mismatch"), tr("The score of two different letters"), -99,
                          99, -example.match)),
      open_(numberBox(name + "Open", tr("Open"), meaningOf(Term::AffineGap), 0, 99, example.gaps.open)),
      extend_(numberBox(name + "Extend", level == Level::Affine ? tr("Extend") : tr("Gap cost"),
                        tr("What each letter against a gap costs"), 0, 99, example.gaps.extend)) {
  QWidget* matches = sideBySide({match_, mismatch_});
  QWidget* opening = sideBySide({open_});
  fillWith(this, controlRows({sideBySide({sequences_, mode_}),
                              sideBySide({usesMatrix_, matrix_, matches, opening, extend_, nullptr})}));
  // Named once they are laid out, as these need no label beside them.
  matrix_->setAccessibleName(tr("Matrix"));
  describeControl(mode_, name + "Mode", tr("Kind of alignment"),
                  meaningOf(Term::LocalAlignment) + '\n' + meaningOf(Term::GlobalAlignment));
  mode_->addItems({tr("Global"), tr("Local")});
  mode_->setCurrentIndex(example.mode == AlignmentMode::Local);
  mode_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  mode_->setHidden(level < Level::Local);
  usesMatrix_->setHidden(level < Level::Matrix);
  opening->setHidden(level < Level::Affine);
  const auto showScores = [this, matches](bool usesMatrix) {
    matrix_->setHidden(!usesMatrix);
    matches->setHidden(usesMatrix);
  };
  usesMatrix_->setChecked(level >= Level::Matrix);
  showScores(usesMatrix_->isChecked());
  connect(usesMatrix_, &QCheckBox::toggled, this, showScores);
}

QWidgetList AlignmentInputs::controls() const {
  return sequences_->fields() << mode_ << usesMatrix_ << matrix_ << match_ << mismatch_ << open_ << extend_;
}

WorkedAlignment AlignmentInputs::table() const {
  Scoring scoring = matchScoring(match_->value(), mismatch_->value(), {open_->value(), extend_->value()});
  if (usesMatrix_->isChecked()) scoring.table = scoreTable(namedMatrix(document_, matrix_->name()));
  return {sequences_->query(), sequences_->subject(), scoring,
          mode_->currentIndex() == 0 ? AlignmentMode::Global : AlignmentMode::Local};
}

}  // namespace logodds
