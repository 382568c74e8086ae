#include "ui/pages/build/recipe_page.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

#include "core/report/figures/compare_figures.h"
#include "ui/pages/common/export_dialog.h"
#include "ui/widgets/controls.h"

namespace logodds {

RecipePage::RecipePage(Workspace& workspace)
    : Page(workspace),
      kind_(described(new QComboBox, "recipeKind", tr("Make a matrix by"))),
      export_(plainButton("exportDerived", tr("Export…"),
                          tr("Writes this matrix to a file for another program"))),
      keep_(mainButton("keep", tr("Add to Study"), "plus-lg",
                       tr("Adds this matrix to the study, to compare, benchmark and search with (Ctrl+D)"))),
      compare_(mainButton("compareKept", tr("Compare It"), "arrow-right",
                          tr("This matrix is in the study. See how it differs from others."))) {
  keep_->setShortcut(tr("Ctrl+D"));
  connect(export_, &QPushButton::clicked, this, [this] {
    SubstitutionMatrix matrix = *offered_;
    matrix.training = offered_->provenance().training;
    ExportDialog(this->workspace(), matrix, this).exec();
  });
  connect(keep_, &QPushButton::clicked, this, [this] {
    document().edit(tr("Add %1").arg(toQt(offered_->name)),
                    [this](Study& study) { addNamed(study.matrices, *offered_); });
  });
  connect(compare_, &QPushButton::clicked, this,
          [this] { this->workspace().reveal(StudyPart::Matrix, kept()->name); });
  connect(&document(), &Document::changed, this, &RecipePage::showButtons);
}

void RecipePage::arrangeRecipe(Shape shape) {
  shape.actions.insert(shape.actions.end(), {export_, keep_, compare_});
  shape.inputs = controlColumn({kind_, shape.inputs});
  arrange(shape);
  showButtons();
}

void RecipePage::offer(std::optional<StudyMatrix> matrix) {
  offered_ = std::move(matrix);
  showButtons();
}

const StudyMatrix* RecipePage::kept() const {
  for (const StudyMatrix& matrix : study().matrices)
    if (offered_ && matrix.recipe == offered_->recipe && matrix.scores == offered_->scores) return &matrix;
  return nullptr;
}

void RecipePage::showButtons() {
  const bool isKept = kept() != nullptr;
  keep_->setEnabled(offered_ && !isKept);
  keep_->setVisible(!isKept);
  compare_->setVisible(isKept);
  export_->setEnabled(offered_.has_value());
}

QSpinBox* unitBox() {
  auto* box = described(
      new QSpinBox, "scale", RecipePage::tr("Unit of the scores"),
      RecipePage::tr("Scores are rounded to this part of a bit. The automatic unit is finer the lower the "
                     "relative entropy, as in the papers."));
  box->setRange(0, kLargestScale);
  box->setSpecialValueText(RecipePage::tr("automatic"));
  box->setPrefix("1/");
  box->setSuffix(RecipePage::tr(" bit"));
  box->setKeyboardTracking(false);
  return box;
}

QString suitability(const SubstitutionMatrix& matrix, const std::string& other,
                    std::optional<double> otherEntropy) {
  // Entropies this near are matched as well as a whole threshold can.
  constexpr double kAlike = 0.05;
  const QString sentence = !otherEntropy
                               ? RecipePage::tr("%1 cannot be set against %2, whose scores are not log-odds.")
                           : *matrix.entropy < *otherEntropy * (1 - kAlike)
                               ? RecipePage::tr("%1 suits more distant relatives than %2 does.")
                           : *matrix.entropy > *otherEntropy * (1 + kAlike)
                               ? RecipePage::tr("%1 suits closer relatives than %2 does.")
                               : RecipePage::tr("%1 suits relatives as distant as %2 does.");
  return sentence.arg(toQt(matrix.name), toQt(other));
}

HeatmapData differenceHeatmap(const SubstitutionMatrix& matrix, const SubstitutionMatrix& other) {
  const CompareFigures figures(matrix, {other});
  HeatmapData map = figures.differences();
  map.hint = RecipePage::tr("Of %1 scores, higher (blue): %2; lower (red): %3.")
                 .arg(countText(matrix.alphabet.pairCount()), countText(figures.comparison().higher),
                      countText(figures.comparison().lower));
  return map;
}

}  // namespace logodds
