#include "ui/plots/drawn_panel.h"

#include <qcustomplot.h>

#include "ui/plots/canvas_parts.h"

namespace logodds {

void addDrawnPanel(QCustomPlot& canvas, const PlotStyle& style, const QString& title,
                   const std::optional<std::array<ChartAxis, 2>>& axes,
                   const std::function<void(QPainter&, const QRect& panel)>& paint) {
  QCPAxisRect* panel =
      makePanel(canvas, style, axes ? axes->front() : ChartAxis(), axes ? axes->back() : ChartAxis());
  panel->axis(QCPAxis::atLeft)->setRangeReversed(true);
  for (QCPAxis* axis : panel->axes()) axis->setVisible(axes.has_value());
  addBody(canvas, style, title, {}, {.nearlySquare = axes && !style.isForPaper})->addElement(0, 0, panel);
  addPainting(*panel, "main", [panel, paint](QPainter& painter) { paint(painter, panel->rect()); });
}

}  // namespace logodds
