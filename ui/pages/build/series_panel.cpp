#include "ui/pages/build/series_panel.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

#include "core/matrix/matrix_facts.h"
#include "ui/pages/build/build_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {

SeriesPanel::SeriesPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::seriesChanged, &BuildSession::referenceChanged}),
      matching_(session.workspace().jobs) {
  quantity_ = described(new QComboBox, "quantity", tr("Plot"), tr("What to plot against the threshold"));
  quantity_->addItems({tr("Entropy"), tr("Clusters"), tr("Pairs")});
  match_ = described(
      new QPushButton(tr("Match the entropy of")), "match", tr("Match the entropy"),
      tr("Sets the threshold whose relative entropy is nearest to that of the other matrix. Only at "
         "equal entropy are two matrices compared fairly."));
  reference_ = described(
      new ItemPicker(session.workspace().document, StudyPart::Matrix), "reference", tr("Other matrix"),
      tr("The matrix whose entropy is matched, and from which the heatmap shows differences"));
  reference_->setName("BLOSUM62");
  chart_ = new ChartPlot("series", tr("Each method against the clustering threshold"));
  verdict_ = plainLabel({}, "matchVerdict");
  verdict_->hide();

  QHBoxLayout* row = controlRow({quantity_, nullptr, match_});
  row->addWidget(reference_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(row);
  layout->addWidget(chart_, 1);
  layout->addWidget(verdict_);

  connect(quantity_, &QComboBox::currentIndexChanged, this, &SeriesPanel::invalidate);
  connect(match_, &QPushButton::clicked, this, &SeriesPanel::matchEntropy);
  connect(reference_, &ItemPicker::chosen, this,
          [this] { this->session().workspace().notes.attempt([this] { updateReference(); }); });
  connect(chart_, &ChartPlot::clicked, this, &SeriesPanel::chooseThreshold);
  connect(chart_, &ChartPlot::guideDragged, this,
          [this](int /*guide*/, double value) { chooseThreshold(value); });
  connect(&session, &BuildSession::matrixChanged, this, &SeriesPanel::followOptions);
  connect(&session, &BuildSession::referenceChanged, this, &SeriesPanel::followOptions);
}

void SeriesPanel::updateReference() {
  if (auto matrix = session().workspace().document.matrix(reference_->name()))
    session().setReference(std::move(*matrix));
}

void SeriesPanel::refresh() {
  const auto quantity = static_cast<BuildFigures::Quantity>(quantity_->currentIndex());
  const DerivationOptions& options = session().options();
  ChartData chart = BuildFigures::seriesChart(quantity);
  for (const Method method : kMethods) {
    const Series* series = session().latestSeries(method);
    if (!series) continue;
    chart.series.push_back(BuildFigures::seriesCurve(*series, method, quantity));
    chart.series.back().emphasised = method == options.method;
    chart.series.back().dashed = !session().series(method);
  }
  chart.guides.push_back({.value = static_cast<double>(options.threshold), .draggable = true});
  const SubstitutionMatrix& reference = session().reference();
  if (quantity == BuildFigures::Quantity::Entropy && !reference.scores.empty())
    if (const auto entropy = matrixFacts(reference).entropy)
      chart.guides.push_back({ChartGuide::Kind::Horizontal, *entropy, toQt(reference.name)});
  chart_->setData(std::move(chart));
  match_->setEnabled(session().series(options.method) != nullptr);
}

void SeriesPanel::followOptions() {
  matching_.cancel();
  verdict_->hide();
  if (!chart_->data().guides.empty()) chart_->moveGuide(0, session().options().threshold);
}

void SeriesPanel::chooseThreshold(double value) {
  editThreshold(std::clamp(static_cast<int>(std::lround(value)), 0, 100));
}

void SeriesPanel::matchEntropy() {
  const Series* series = session().series(session().options().method);
  if (!series) return;
  const auto tell = [this](const QString& verdict) {
    verdict_->setText(verdict);
    verdict_->show();
  };
  matching_.run(
      tr("Matching the entropy"), Lane::Interactive,
      [series = *series, other = session().reference()](Progress& /*progress*/) {
        return series.match(other);
      },
      [this, tell](const EntropyMatch& match) {
        DerivationOptions options = session().options();
        options.threshold = match.threshold;
        emit optionsEdited(tr("Match the entropy"), options, {});
        tell(toQt(match.verdict));
      },
      tell);
}

}  // namespace logodds
