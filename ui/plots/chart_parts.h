#pragma once

#include "core/report/chart.h"
#include "ui/plots/plot_style.h"

class QCPAxisRect;

namespace logodds {

class Legend;

/// Puts a chart's series, guides and labels on its panel, and their names in the legend, if any.
/// The data and the style must outlive the panel.
void fillChart(QCPAxisRect& panel, Legend* legend, const ChartData& data, const PlotStyle& style);

}  // namespace logodds
