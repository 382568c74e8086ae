#include "ui/plots/heatmap_side.h"

#include <QPainter>

#include "ui/state/text.h"

namespace logodds {
namespace {

QFont groupFont(const HeatmapData& data, const PlotStyle& style) {
  return style.scaledFont(data.panelCount() > 1 ? 0.8 : 0.92);
}

}  // namespace

int heatmapSideWidth(const HeatmapData& data, const PlotStyle& style) {
  if (!data.tree.empty()) return style.font.pixelSize() * (style.isForPaper ? 4 : 9);
  const QFontMetrics metrics(groupFont(data, style));
  int width = 0;
  for (const HeatmapData::Group& group : data.groups)
    width = std::max(width, metrics.horizontalAdvance(toQt(group.name)) + kSpace);
  return width;
}

void paintHeatmapSide(QPainter& painter, const HeatmapData& data, const PlotStyle& style, const QRectF& whole,
                      const QRect& area) {
  const double left = area.right() + kTightSpace, width = heatmapSideWidth(data, style) - kTightSpace;
  const auto rowAt = [&](double row) { return whole.top() + whole.height() * (row + 0.5) / data.rowCount(); };
  // Cut by hand, as Qt's SVG writer cannot clip.
  const auto inView = [&](double y) { return std::clamp<double>(y, area.top(), area.bottom()); };
  painter.setPen(QPen(style.quiet, 1));
  for (const HeatmapData::Branch& branch : data.tree) {
    const double y = rowAt(branch.row), joinX = left + width * branch.joinDepth;
    if (y == inView(y)) painter.drawLine(QLineF(left + width * branch.depth, y, joinX, y));
    if (const double joinY = inView(rowAt(branch.joinRow)); joinY != inView(y))
      painter.drawLine(QLineF(joinX, inView(y), joinX, joinY));
  }
  painter.setFont(groupFont(data, style));
  int first = 0;
  for (const HeatmapData::Group& group : data.groups) {
    const double top = inView(rowAt(first - 0.5)), bottom = inView(rowAt(first + group.size - 0.5));
    if (bottom > top)
      painter.drawText(QRectF(left + 2, top, width, bottom - top),
                       static_cast<int>(Qt::AlignVCenter) | Qt::TextDontClip, toQt(group.name));
    first += group.size;
  }
}

void paintGroupLines(QPainter& painter, const HeatmapData& data, const PlotStyle& style, const QRectF& whole,
                     const QRect& area) {
  painter.setPen(QPen(style.quiet, 1));
  int edge = 0;
  for (const HeatmapData::Group& group : data.groups) {
    edge += group.size;
    if (edge >= data.rowCount()) break;
    const int x = qRound(whole.left() + whole.width() * edge / data.columnCount());
    const int y = qRound(whole.top() + whole.height() * edge / data.rowCount()) - 1;
    if (x > area.left() && x < area.right()) painter.drawLine(x, area.top(), x, area.bottom());
    if (y > area.top() && y < area.bottom()) painter.drawLine(area.left(), y, area.right(), y);
  }
}

}  // namespace logodds
