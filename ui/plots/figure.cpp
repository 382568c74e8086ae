#include "ui/plots/figure.h"

#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"

namespace logodds {

std::unique_ptr<Plot> makePlot(const Figure& figure) {
  const QString name = toQt(figure.name);
  if (const auto* chart = std::get_if<ChartData>(&figure.data)) {
    auto plot = std::make_unique<ChartPlot>(name, name);
    plot->setData(*chart);
    return plot;
  }
  auto plot = std::make_unique<HeatmapPlot>(name, name);
  plot->setData(std::get<HeatmapData>(figure.data));
  return plot;
}

}  // namespace logodds
