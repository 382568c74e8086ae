#include "ui/plots/figure.h"

#include <set>

#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/study_choices.h"

namespace logodds {

std::unique_ptr<Plot> makePlot(const Figure& figure) {
  if (const auto* chart = std::get_if<ChartData>(&figure.data)) {
    auto plot = std::make_unique<ChartPlot>(figure.name, figure.name);
    plot->setData(*chart);
    return plot;
  }
  auto plot = std::make_unique<HeatmapPlot>(figure.name, figure.name);
  plot->setData(std::get<HeatmapData>(figure.data));
  return plot;
}

ChartData inStudyColours(const Study& study, ChartData chart) {
  std::set<int> taken;
  std::vector<ChartSeries*> others;
  for (ChartSeries& series : chart.series) {
    if (series.matrix.empty()) continue;
    series.colour = colourPlaceOf(study, series.matrix, kSeriesColourCount);
    // Only series that the legend names need differ, as the others are named where they stand.
    if (!series.colour || (chart.hasLegend && !taken.insert(*series.colour).second))
      others.push_back(&series);
  }
  int free = 0;
  for (ChartSeries* series : others) {
    while (taken.contains(free)) ++free;
    series->colour = free++;
  }
  return chart;
}

}  // namespace logodds
