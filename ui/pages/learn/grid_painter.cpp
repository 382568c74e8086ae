#include "ui/pages/learn/grid_painter.h"

#include <QPainter>
#include <QSet>

namespace logodds {
namespace {

constexpr int kMeasuringType = 100;
constexpr double kLabelType = 0.8;

}  // namespace

GridPainter::GridPainter(const Grid& grid, const QFont& font)
    : grid_(&grid), gutter_(grid.hasArrows ? 0.75 : 0.1) {
  QFont large = font;
  large.setPixelSize(kMeasuringType);
  const auto widestOf = [metrics = QFontMetricsF(large)](const auto& texts) {
    double widest = 0;
    for (const QString& text : texts) widest = std::max(widest, metrics.horizontalAdvance(text));
    return widest / kMeasuringType;
  };
  QSet<QString> texts;
  for (const GridCell& cell : grid.cells) texts << cell.text;
  const double side = grid.hasArrows ? 1.25 : 1.6;
  const double rowLabels = widestOf(grid.rows) * kLabelType,
               columnLabels = widestOf(grid.columns) * kLabelType;
  cell_ = {std::max({side, widestOf(texts) + side - 0.9, columnLabels + 0.4}) + gutter_, side + gutter_};
  labels_ = {rowLabels > 0 ? rowLabels + 0.5 : 0, columnLabels > 0 ? 1.25 : 0};
}

QSizeF GridPainter::size() const {
  return (labels_ + QSizeF(cell_.width() * grid_->columns.size(), cell_.height() * grid_->rows.size())) *
         type_;
}

double GridPainter::typeToFit(QSizeF room) const {
  const QSizeF whole = size().expandedTo({type_, type_});
  return type_ * std::min(room.width() / whole.width(), room.height() / whole.height());
}

QRectF GridPainter::cellRect(int row, int column) const {
  const QPointF start(column < 0 ? 0 : labels_.width() + column * cell_.width(),
                      row < 0 ? 0 : labels_.height() + row * cell_.height());
  return {corner_ + start * type_,
          QSizeF((column < 0 ? labels_ : cell_).width(), (row < 0 ? labels_ : cell_).height()) * type_};
}

QRectF GridPainter::boxRect(int row, int column) const {
  const double inset = gutter_ * type_ / 2;
  return cellRect(row, column).adjusted(inset, inset, -inset, -inset);
}

void GridPainter::paintArrow(QPainter& painter, const QRectF& box, Step step) const {
  const double half = gutter_ * type_ / 2, reach = half * (step == Step::Pair ? 1.15 : 0.75);
  painter.save();
  painter.translate(step == Step::SubjectOnly ? box.center().x() : box.left() - half,
                    step == Step::QueryOnly ? box.center().y() : box.top() - half);
  painter.rotate(step == Step::QueryOnly ? 0 : step == Step::Pair ? 45 : 90);
  painter.drawLine(QLineF(reach, 0, -reach, 0));
  const double barb = half * 0.55;
  painter.drawPolyline(QPolygonF({{barb - reach, -barb * 0.8}, {-reach, 0}, {barb - reach, barb * 0.8}}));
  painter.restore();
}

void GridPainter::paintLink(QPainter& painter, const GridLink& link) const {
  const QRectF from = boxRect(link.from.row, link.from.column), to = boxRect(link.to.row, link.to.column);
  const bool isBare = grid_->at(link.from.row, link.from.column).text.isEmpty();
  const QPointF start(isBare ? from.left() : from.center().x(), from.center().y()),
      end(to.left(), to.center().y());
  painter.drawPolyline(QPolygonF({start, {start.x(), end.y()}, end}));
  const QRectF above(QPointF(link.from.row == link.to.row ? from.right() : start.x(), end.y() - 3 * type_),
                     end);
  painter.drawText(above, Qt::AlignHCenter | Qt::AlignBottom, link.label);
}

void GridPainter::paintCell(QPainter& painter, const PlotStyle& style, int row, int column) const {
  const GridCell& cell = grid_->at(row, column);
  if (cell.text.isEmpty() && !cell.tint) return;
  const QRectF box = boxRect(row, column);
  painter.setBrush(cell.tint ? mixed(style.background, style.seriesColour(*cell.tint), 0.36)
                             : mixed(style.background, style.text, cell.isBlank ? 0 : 0.06));
  painter.setPen(cell.framed    ? QPen(style.seriesColour(kChosenTint), type_ / 9)
                 : cell.isBlank ? QPen(mixed(style.background, style.text, 0.4), type_ / 24)
                                : Qt::NoPen);
  painter.drawRoundedRect(box, type_ / 6, type_ / 6);
  painter.setPen(cell.faint && !cell.tint ? mixed(style.background, style.text, 0.62) : style.text);
  painter.drawText(box, Qt::AlignCenter, cell.text);
  if (cell.isStruck) painter.drawLine(box.bottomLeft(), box.topRight());
  painter.setPen(QPen(mixed(style.background, style.text, 0.62), type_ / 14, Qt::SolidLine, Qt::RoundCap));
  for (const Step step : cell.arrows) paintArrow(painter, box, step);
}

void GridPainter::paint(QPainter& painter, const PlotStyle& style, const QRectF& visible) const {
  // Scaled, as a font has whole pixels and a wide table on paper needs less than one.
  const int pixels = std::max(10, qRound(type_));
  GridPainter drawn = *this;
  drawn.type_ = pixels;
  drawn.corner_ = {};
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(corner_);
  painter.scale(type_ / pixels, type_ / pixels);
  QFont font = style.font;
  font.setPixelSize(qRound(pixels * kLabelType));
  painter.setFont(font);
  painter.setPen(QPen(style.quiet, pixels / 14.0));
  for (int row = 0; row < grid_->rows.size(); ++row)
    painter.drawText(drawn.cellRect(row, -1), Qt::AlignCenter, grid_->rows[row]);
  for (int column = 0; column < grid_->columns.size(); ++column)
    painter.drawText(drawn.cellRect(-1, column), Qt::AlignCenter, grid_->columns[column]);
  for (const GridLink& link : grid_->links) drawn.paintLink(painter, link);
  font.setPixelSize(pixels);
  painter.setFont(font);
  for (int row = 0; row < grid_->rows.size(); ++row)
    for (int column = 0; column < grid_->columns.size(); ++column)
      if (cellRect(row, column).intersects(visible)) drawn.paintCell(painter, style, row, column);
  painter.restore();
}

}  // namespace logodds
