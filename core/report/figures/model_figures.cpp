#include "core/report/figures/model_figures.h"

#include "core/derive/models/model_matrix.h"
#include "core/study/document/study.h"

namespace logodds {
namespace {

ChartData chartByDistance(ChartAxis y, const std::function<double(double)>& valueAt) {
  ChartData chart{.x = {.title = Message::tr("Distance (PAM)"), .lowest = 0, .highest = kChartedPam},
                  .y = std::move(y),
                  .hasLegend = false};
  ChartSeries& curve = chart.series.emplace_back();
  for (int pam = 1; pam <= kChartedPam; pam += pam < 20 ? 1 : 5) {
    curve.x.push_back(pam);
    curve.y.push_back(valueAt(pam / 100.0));
  }
  return chart;
}

}  // namespace

HeatmapData exchangeabilityBubbles(const MarkovProcess& process) {
  const SubstitutionModel& model = process.model();
  HeatmapData map{.title = Message::tr("Exchangeabilities of %1").with(model.name),
                  .rows = letterLabels(model.alphabet.residues()),
                  .columns = letterLabels(model.alphabet.residues()),
                  .colours = HeatmapData::Colours::Sequential,
                  .lowest = 0,
                  .caption = Message::tr("The larger a bubble, the more readily the two replace each other."),
                  .bubbles = true};
  map.makeCells();
  for (int row = 0; row < process.size(); ++row) {
    for (int column = 0; column < process.size(); ++column) {
      if (row == column) continue;
      const double value = model.exchangeability(row, column);
      map.at(row, column) = {value, plainNumber(value, 3)};
    }
  }
  return map;
}

ChartData entropyByDistance(const MarkovProcess& process) {
  return chartByDistance({.title = Message::tr("Relative entropy (bits)"), .lowest = 0},
                         [&](double distance) { return entropyAt(process, distance); });
}

ChartData identityByDistance(const MarkovProcess& process) {
  return chartByDistance({.title = Message::tr("Identity (%)"), .lowest = 0, .highest = 100},
                         [&](double distance) { return 100 * process.identityAt(distance); });
}

ChartData scoreByDistance(const MarkovProcess& process, Code first, Code second) {
  ChartData chart = chartByDistance({.title = Message::tr("Score (bits)")}, [&](double distance) {
    return explainCell(process, distance, first, second).bits;
  });
  chart.guides.push_back({ChartGuide::Kind::Horizontal, 0});
  return chart;
}

std::vector<Figure> modelFigures(const Study& study) {
  std::vector<Figure> figures;
  for (const SubstitutionModel& model : modelsIn(study))
    figures.push_back({"model-" + std::to_string(figures.size() + 1),
                       Message::tr("The exchangeabilities of the model %1.").with(model.name),
                       exchangeabilityBubbles(MarkovProcess(model))});
  return figures;
}

}  // namespace logodds
