#include "ui/pages/learn/dot_chart.h"

#include <QPainter>

#include <algorithm>

#include "ui/plots/drawn_panel.h"

namespace logodds {

DotChart::DotChart(const QString& name, const QString& title) : Plot(name, title, nullptr) {
  setType(this, Type::Figure);
  rebuild();
}

void DotChart::setRuns(std::vector<DotRun> runs, QSize lengths) {
  runs_ = std::move(runs);
  if (std::exchange(lengths_, lengths) != lengths) resetZoom();
  rebuild();
}

Table DotChart::table() const {
  Table table{
      .columns = {{tr("Position in the first")}, {tr("Position in the second")}, {tr("Dots in the run")}}};
  table.rows.reserve(runs_.size());
  for (const DotRun& run : runs_) table.rows.push_back({run.first.column + 1, run.first.row + 1, run.length});
  return table;
}

Plot::View DotChart::build() {
  const std::array<ChartAxis, 2> axes{{{.title = tr("Position in the first"), .wholeNumbers = true},
                                       {.title = tr("Position in the second"), .wholeNumbers = true}}};
  addDrawnPanel(canvas(), plotStyle(), {}, axes, [this](QPainter& painter, const QRect& panel) {
    const QPointF first = pixelOf({1, 1}), pitch = pixelOf({2, 2}) - first;
    const auto along = [&](const DotRun& run, double dots) {
      return first + QPointF((run.first.column + dots) * pitch.x(), (run.first.row + dots) * pitch.y());
    };
    QList<QLineF> lines;
    for (const DotRun& run : runs_) {
      const QLineF line(along(run, -0.4), along(run, run.length - 0.6));
      if (QRectF(line.p1(), line.p2()).intersects(panel)) lines << line;
    }
    // Qt draws hairlines many times as fast as wider ones.
    const double width = std::min({pitch.x(), pitch.y(), 5.0}) * 0.7;
    painter.setClipRect(panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(plotStyle().seriesColour(0),
                        lines.size() > 20'000 ? std::min(width, 1.0) : std::max(width, 1.5), Qt::SolidLine,
                        Qt::FlatCap));
    painter.drawLines(lines);
  });
  return {0.5, lengths_.width() + 0.5, 0.5, lengths_.height() + 0.5};
}

int DotChart::panelHeightFor(int width) const {
  return std::clamp(width * lengths_.height() / lengths_.width(), width / 4, width);
}

QString DotChart::readOutAt(QPoint pixel) const {
  if (panelAt(pixel) < 0) return {};
  const QPoint place = valueAt(pixel).toPoint();
  return tr("Position %1 against position %2").arg(place.x()).arg(place.y());
}

void DotChart::clickAt(QPoint pixel) {
  if (panelAt(pixel) < 0) return;
  const QPoint place = valueAt(pixel).toPoint();
  emit cellChosen(place.y() - 1, place.x() - 1);
}

}  // namespace logodds
