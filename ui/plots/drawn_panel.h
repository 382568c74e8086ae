#pragma once

#include <QRect>

#include <array>
#include <functional>

#include "core/report/chart.h"
#include "ui/plots/plot_style.h"

class QCustomPlot;
class QPainter;

namespace logodds {

/// For a Plot that paints its one panel itself. If it has axes, x and y, y runs downwards.
void addDrawnPanel(QCustomPlot& canvas, const PlotStyle& style, const QString& title,
                   const std::optional<std::array<ChartAxis, 2>>& axes,
                   const std::function<void(QPainter&, const QRect& panel)>& paint);

}  // namespace logodds
