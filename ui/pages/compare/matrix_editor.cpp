#include "ui/pages/compare/matrix_editor.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include "core/io/limits.h"
#include "core/matrix/hand_editing.h"
#include "core/matrix/matrix_facts.h"
#include "ui/pages/compare/score_model.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

MatrixEditor::MatrixEditor(Workspace& workspace)
    : workspace_(workspace),
      model_(new ScoreModel(this)),
      symmetric_(described(new QCheckBox(tr("Keep it symmetric")), "keepSymmetric", tr("Keep it symmetric"),
                           tr("A score typed for W–Y also goes to Y–W."))),
      verdict_(plainLabel({}, "editVerdict")),
      difference_(new HeatmapPlot("edited-difference", tr("Difference heatmap"))) {
  symmetric_->setChecked(true);
  auto* table = described(new QTableView, "scoreTable", tr("Scores"));
  table->setModel(model_);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setTabKeyNavigation(false);
  table->setTextElideMode(Qt::ElideNone);
  table->setWordWrap(false);
  table->setFrameShape(QFrame::NoFrame);
  setType(table, Type::Control);
  table->setCornerButtonEnabled(false);
  for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
    header->setMinimumSectionSize(12);
    header->setSectionResizeMode(QHeaderView::Stretch);
  }
  QWidget* side = stacked({symmetric_, verdict_, difference_});
  frame_ = new EmptyState(splitter(Qt::Horizontal, {{table, 3}, {side, 2}}));
  fillWith(this, frame_);

  connect(model_, &ScoreModel::scoreTyped, this, &MatrixEditor::setScore);
  connect(model_, &ScoreModel::refused, this, [this](const QString& text) {
    verdict_->setText(
        tr("“%1” is no score. Type a number from −%2 to %2.").arg(text, countText(kLargestScore)));
    verdict_->setForegroundRole(QPalette::BrightText);
  });
}

void MatrixEditor::showComparison(const CompareFigures& figures) {
  name_ = figures.first().name;
  if (!isEditedByHand(figures.first()) || !findNamed(workspace_.document.study().matrices, name_)) {
    return frame_->showMessage(
        tr("%1 stays as it is. Make a copy, and type scores into that.").arg(toQt(name_)), tr("Edit a Copy"),
        [this] {
          emit secondChosen(name_);
          workspace_.editCopyOf(name_);
        });
  }
  frame_->showContent();
  model_->setMatrix(figures.first(), figures.residues());
  difference_->setData(figures.differences());
  verdict_->setText(tr("Fit for local alignment? %1").arg(toQt(matrixFacts(figures.first()).fitness)));
  verdict_->setForegroundRole(QPalette::WindowText);
}

void MatrixEditor::setScore(size_t row, size_t column, double score) {
  workspace_.document.edit(tr("Edit %1").arg(toQt(name_)), [&](Study& study) {
    StudyMatrix* matrix = findNamed(study.matrices, name_);
    if (!matrix) return;
    matrix->at(row, column) = score;
    if (symmetric_->isChecked()) matrix->at(column, row) = score;
    *matrix = {copyForEditing(*matrix)};  // one that was exported and read back has gained estimates
  });
}

}  // namespace logodds
