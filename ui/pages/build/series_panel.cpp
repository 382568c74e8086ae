#include "ui/pages/build/series_panel.h"

#include <QComboBox>

#include <cmath>

#include "core/report/figures/derivation_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

SeriesPanel::SeriesPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::seriesChanged, &BuildSession::referenceChanged}) {
  quantity_ = described(new QComboBox, "quantity", tr("Plot"), tr("What to plot against the threshold"));
  quantity_->addItems({tr("Relative entropy"), tr("Clusters"), tr("Weighted pairs")});

  chart_ = new ChartPlot("series", tr("Each method against the clustering threshold"));
  fillWith(this, stacked({sideBySide({quantity_, nullptr}), chart_}));

  connect(quantity_, &QComboBox::currentIndexChanged, this, &SeriesPanel::invalidate);

  connect(chart_, &ChartPlot::clicked, this, &SeriesPanel::chooseThreshold);
  connect(chart_, &ChartPlot::guideDragged, this,
          [this](int /*guide*/, double value) { chooseThreshold(value); });
  connect(&session, &BuildSession::matrixChanged, this, [this] {
    if (!chart_->data().guides.empty()) chart_->moveGuide(0, this->session().options().threshold);
  });
}

void SeriesPanel::refresh() {
  const auto quantity = static_cast<SeriesQuantity>(quantity_->currentIndex());
  const DerivationOptions& options = session().options();
  ChartData chart = seriesChart(quantity);
  for (const Method method : kMethods) {
    const Series* series = session().latestSeries(method);
    if (!series) continue;
    chart.series.push_back(seriesCurve(*series, method, quantity));
    chart.series.back().emphasised = method == options.method;
    chart.series.back().dashed = !session().series(method);
  }
  chart.guides.push_back({.value = static_cast<double>(options.threshold), .draggable = true});
  if (const auto entropy = session().referenceEntropy(); entropy && quantity == SeriesQuantity::Entropy)
    chart.guides.push_back({ChartGuide::Kind::Horizontal, *entropy, toQt(session().reference().name)});
  chart.hint = tr("Click, or drag the line, to set the threshold.");
  chart_->setData(std::move(chart));
}

void SeriesPanel::chooseThreshold(double value) {
  editThreshold(std::clamp(static_cast<int>(std::lround(value)), 0, 100));
}

}  // namespace logodds
