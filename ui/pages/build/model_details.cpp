#include "ui/pages/build/model_details.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

#include <cmath>

#include "core/derive/models/model_matrix.h"
#include "core/report/figures/model_figures.h"
#include "ui/pages/build/build_panel.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

ModelDetails::ModelDetails()
    : heading_(headingLabel({})),
      story_(plainLabel({}, "cellStory")),
      score_(new ChartPlot("scoreByDistance", tr("The score against the distance"))),
      quantity_(
          described(new QComboBox, "modelQuantity", tr("Plot"), tr("What to plot against the distance"))),
      series_(new ChartPlot("modelSeries", tr("The model against the distance"))),
      bubbles_(new HeatmapPlot("exchangeabilities", tr("Exchangeabilities"))) {
  quantity_->addItems({tr("Relative entropy"), tr("Identity")});
  auto* text = new QVBoxLayout;
  text->setContentsMargins({});
  text->addWidget(heading_);
  text->addWidget(story_);
  text->addStretch();
  addWidget(splitter(Qt::Vertical, {{scrolling(text), 2}, {score_, 3}}));
  addWidget(stacked({sideBySide({quantity_, nullptr}), series_}));
  addWidget(bubbles_);

  connect(quantity_, &QComboBox::currentIndexChanged, this, &ModelDetails::plotCharts);
  const auto choose = [this](double pam) {
    emit distanceChosen(std::clamp<double>(std::round(pam), 1, kChartedPam) / 100);
  };
  for (ChartPlot* chart : {score_, series_}) {
    connect(chart, &ChartPlot::clicked, this, choose);
    connect(chart, &ChartPlot::guideDragged, this, [choose](int /*guide*/, double pam) { choose(pam); });
  }
}

QStringList ModelDetails::titles() {
  return {tr("Why this score?"), tr("Which distance?"), tr("Exchangeabilities")};
}

void ModelDetails::display(const State& state, double distance, const SubstitutionMatrix& matrix) {
  distance_ = distance;
  if (std::exchange(state_, state) != state) plotCharts();
  for (ChartPlot* chart : {score_, series_}) chart->moveGuide(0, 100 * distance);

  const auto [first, second] = state.cell;
  const Alphabet alphabet = matrix.alphabet;
  const QString pair = toQt(pairLabel(alphabet, first, second));
  heading_->setText(
      alphabet.nameOf(first).empty() || alphabet.nameOf(second).empty()
          ? pair
          : tr("%1: %2 and %3").arg(pair, toQt(alphabet.nameOf(first)), toQt(alphabet.nameOf(second))));
  QStringList sentences;
  for (const Message& sentence : cellStory(*state.process, distance, matrix, first, second))
    sentences << toQt(sentence);
  story_->setText(sentences.join('\n'));
}

void ModelDetails::plotCharts() {
  if (!state_.process) return;
  const MarkovProcess& process = *state_.process;
  const auto plot = [this](ChartPlot* plot, ChartData chart) {
    chart.guides.insert(chart.guides.begin(), {.value = 100 * distance_, .draggable = true});
    plot->setData(std::move(chart));
  };
  plot(score_, scoreByDistance(process, state_.cell.first, state_.cell.second));
  const bool isEntropy = quantity_->currentIndex() == 0;
  ChartData series = isEntropy ? entropyByDistance(process) : identityByDistance(process);
  if (isEntropy && state_.otherEntropy)
    series.guides.push_back({ChartGuide::Kind::Horizontal, *state_.otherEntropy, state_.other});
  series.hint = tr("Click, or drag the line, to set the distance.");
  plot(series_, std::move(series));
  bubbles_->setData(exchangeabilityBubbles(process));
  bubbles_->selectCell(state_.cell.first, state_.cell.second);
}

}  // namespace logodds
