#include "ui/pages/build/matrix_panel.h"

#include <QComboBox>

#include "core/report/figures/derivation_figures.h"
#include "ui/pages/build/recipe_page.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

MatrixPanel::MatrixPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::matrixChanged, &BuildSession::referenceChanged}) {
  view_ = described(new QComboBox, "view", tr("The heatmap shows"));
  view_->addItems({tr("Scores"), QString(), tr("Uncertainty"), tr("Pair counts")});

  heatmap_ = new HeatmapPlot("matrix", tr("The derived matrix"));
  holder_ = new EmptyState(heatmap_);
  fillWith(this, holder_);

  connect(view_, &QComboBox::currentIndexChanged, this, &MatrixPanel::invalidate);

  connect(heatmap_, &HeatmapPlot::cellClicked, &session, &BuildSession::selectCell);
  connect(&session, &BuildSession::cellChanged, this,
          [this] { heatmap_->selectCell(this->session().cell().first, this->session().cell().second); });
  connect(&session, &BuildSession::evidenceChanged, this, [this] {
    if (view() == View::Uncertainty) invalidate();
  });
}

MatrixPanel::View MatrixPanel::view() const {
  return static_cast<View>(view_->currentIndex());
}

QWidget* MatrixPanel::viewChoice() const {
  return view_;
}

void MatrixPanel::setView(View view) {
  view_->setCurrentIndex(static_cast<int>(view));
}

void MatrixPanel::refresh() {
  view_->setItemText(static_cast<int>(View::Difference),
                     tr("Difference from %1").arg(toQt(session().reference().name)));
  const SubstitutionMatrix* matrix = session().matrix();
  if (!matrix) return showAbsence();

  heatmap_->setData(heatmapOf(*matrix));
  heatmap_->selectCell(session().cell().first, session().cell().second);
  holder_->showContent();
  shownFiles_ = session().source().files;
}

void MatrixPanel::showAbsence() {
  if (const BuildSession::Current* current = session().current()) {
    holder_->showMessage(current->whyNone);
  } else if (!session().interruption().isEmpty()) {
    holder_->showMessage(session().interruption());
  } else {
    // The last matrix stays, under its own name, so that a short wait does not flash.

    if (shownFiles_ != session().source().files) holder_->showMessage({});
  }
}

HeatmapData MatrixPanel::heatmapOf(const SubstitutionMatrix& matrix) const {
  if (view() == View::Scores) return steadyScoreHeatmap(matrix);
  if (view() == View::Counts) return countHeatmap(matrix, session().current()->tally);
  if (view() == View::Difference) return differenceHeatmap(matrix, session().reference());
  const auto* intervals = session().intervals();
  HeatmapData map = uncertaintyHeatmap(matrix, intervals && *intervals ? &**intervals : nullptr);
  if (!intervals) map.caption = tr("Resampling families…");
  if (intervals && !*intervals) map.caption = tr("There are too few families to resample.");
  return map;
}

}  // namespace logodds
