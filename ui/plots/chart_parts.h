#pragma once

#include "ui/plots/chart_data.h"
#include "ui/plots/plot_style.h"

class QCPAxisRect;
class QCPLayoutGrid;

namespace logodds {

/// Puts a chart's series, guides, labels and legend on its panel, which is the only element of `body`.
/// The data and the style must outlive the panel.
void fillChart(QCPAxisRect& panel, QCPLayoutGrid& body, const ChartData& data, const PlotStyle& style);

}  // namespace logodds
