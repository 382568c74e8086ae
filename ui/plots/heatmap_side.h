#pragma once

#include <QRect>

#include "core/report/heatmap.h"
#include "ui/plots/plot_style.h"

class QPainter;

// What a heatmap says about its rows to the right of them: their tree, or the names of their groups.
// `whole` is where all the cells would lie, and `area` the part that shows.
namespace logodds {

int heatmapSideWidth(const HeatmapData& data, const PlotStyle& style);
void paintHeatmapSide(QPainter& painter, const HeatmapData& data, const PlotStyle& style, const QRectF& whole,
                      const QRect& area);
/// The lines between the groups, across the cells.
void paintGroupLines(QPainter& painter, const HeatmapData& data, const PlotStyle& style, const QRectF& whole,
                     const QRect& area);

}  // namespace logodds
