#include "ui/pages/build/matrix_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

#include "ui/pages/build/build_figures.h"
#include "ui/pages/compare/compare_figures.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

MatrixPanel::MatrixPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::matrixChanged, &BuildSession::referenceChanged}) {
  view_ = described(new QComboBox, "view", tr("Show"), tr("What the heatmap shows"));
  view_->addItems({tr("Scores"), QString(), tr("Uncertainty"), tr("Pair counts")});
  view_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  view_->setMinimumContentsLength(22);
  scale_ = described(new QSpinBox, "scale", tr("Unit"),
                     tr("Scores are rounded to this part of a bit. The automatic unit is finer the lower the "
                        "relative entropy, as in the papers."));
  scale_->setRange(0, kLargestScale);
  scale_->setSpecialValueText(tr("automatic"));
  scale_->setPrefix("1/");
  scale_->setSuffix(tr(" bit"));
  scale_->setKeyboardTracking(false);
  heatmap_ = new HeatmapPlot("matrix", tr("The derived matrix"));
  holder_ = new EmptyState(heatmap_);
  facts_ = described(
      plainLabel(), "facts", tr("Key figures"),
      tr("The relative entropy H is the mean information in a pair of related residues. The expected "
         "score E is the mean score of unrelated ones, and must be negative for local alignment."));
  facts_->setAlignment(Qt::AlignCenter);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(controlRow({view_, scale_, nullptr}));
  layout->addWidget(holder_, 1);
  layout->addWidget(facts_);

  connect(view_, &QComboBox::currentIndexChanged, this, &MatrixPanel::invalidate);
  connect(scale_, &QSpinBox::valueChanged, this, [this](int scale) {
    DerivationOptions options = this->session().options();
    options.scale = scale > 0 ? std::optional(scale) : std::nullopt;
    emit optionsEdited(tr("Change the unit"), options, "unit");
  });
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

void MatrixPanel::setView(View view) {
  view_->setCurrentIndex(static_cast<int>(view));
}

void MatrixPanel::refresh() {
  const QSignalBlocker quiet(scale_);
  scale_->setValue(session().options().scale.value_or(0));
  view_->setItemText(static_cast<int>(View::Difference),
                     tr("Difference from %1").arg(toQt(session().reference().name)));
  const SubstitutionMatrix* matrix = session().matrix();
  if (!matrix) return showAbsence();

  const Tally& tally = session().current()->tally;
  const QString entropy = numberText(*matrix->entropy, 4, 'f');
  if (view() == View::Difference) {
    const CompareFigures figures(*matrix, {session().reference()});
    heatmap_->setData(figures.differences());
    facts_->setText(
        tr("H %1 bit  ·  of 210 scores, %2 higher and %3 lower")
            .arg(entropy, countText(figures.comparison().higher), countText(figures.comparison().lower)));
  } else {
    heatmap_->setData(heatmapOf(*matrix));
    facts_->setText(tr("H %1 bit  ·  E %2 bit  ·  %3 clusters  ·  %4 pairs")
                        .arg(entropy, numberText(*matrix->expected, 4, 'f'), countText(tally.clusters),
                             BuildFigures::weightText(tally.pairs())));
  }
  heatmap_->selectCell(session().cell().first, session().cell().second);
  holder_->showContent();
  shownFiles_ = session().source().files;
}

void MatrixPanel::showAbsence() {
  if (const BuildSession::Current* current = session().current()) {
    facts_->clear();
    holder_->showMessage(current->whyNone);
  } else if (!session().interruption().isEmpty()) {
    facts_->clear();
    holder_->showMessage(session().interruption());
  } else {
    // The last matrix stays, under its own name, so that a short wait does not flash.
    facts_->setText(tr("Clustering and counting…"));
    if (shownFiles_ != session().source().files) holder_->showMessage({});
  }
}

HeatmapData MatrixPanel::heatmapOf(const SubstitutionMatrix& matrix) const {
  if (view() == View::Scores) return BuildFigures::scores(matrix);
  if (view() == View::Counts) return BuildFigures::counts(matrix, session().current()->tally);
  const auto* intervals = session().intervals();
  HeatmapData map = BuildFigures::uncertainty(matrix, intervals && *intervals ? &**intervals : nullptr);
  if (!intervals) map.caption = tr("Resampling families…");
  if (intervals && !*intervals) map.caption = tr("There are too few families to resample.");
  return map;
}

}  // namespace logodds
