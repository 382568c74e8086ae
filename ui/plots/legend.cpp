#include "ui/plots/legend.h"

namespace logodds {
namespace {

constexpr int kSampleWidth = 20;
constexpr int kSampleRoom = kSampleWidth + kTightSpace;

void drawSample(QCPPainter& painter, const QCPAbstractPlottable& series, QPointF centre) {
  const auto* curve = qobject_cast<const QCPCurve*>(&series);
  if (!curve) return painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), series.brush());
  const QPointF reach(kSampleWidth / 2.0, 0);
  painter.setPen(curve->pen());
  if (curve->lineStyle() != QCPCurve::lsNone) painter.drawLine(centre - reach, centre + reach);
  curve->scatterStyle().applyTo(&painter, curve->pen());
  curve->scatterStyle().drawShape(&painter, centre);
}

}  // namespace

Legend::Legend(QCustomPlot& canvas, const PlotStyle& style)
    : QCPLayoutElement(&canvas), font_(style.scaledFont(0.92)), colour_(style.text) {
  setLayer("legend");
  setAutoMargins(QCP::msNone);
}

QList<QRect> Legend::places() const {
  const QFontMetrics metrics(font_);
  const int room = std::max(rect().width(), 120);
  QList<QRect> found;
  QPoint next;
  for (const QCPAbstractPlottable* entry : entries_) {
    const QSize size(std::min(room, kSampleRoom + metrics.horizontalAdvance(entry->name()) + 1),
                     metrics.height() + 2);
    if (next.x() + size.width() > room) next = {0, next.y() + size.height()};
    found << QRect(next, size);
    next.rx() += size.width() + kSpace + kTightSpace;
  }
  return found;
}

void Legend::draw(QCPPainter* painter) {
  painter->setFont(font_);
  painter->setAntialiasing(true);
  const QList<QRect> all = places();
  for (int index = 0; index < entries_.size(); ++index) {
    const QRect place = all[index].translated(rect().topLeft());
    drawSample(*painter, *entries_[index], QPointF(place.left() + kSampleWidth / 2.0, place.center().y()));
    painter->setPen(colour_);
    painter->drawText(place.adjusted(kSampleRoom, 0, 0, 0),
                      static_cast<int>(Qt::AlignVCenter) | Qt::TextDontClip,
                      QFontMetrics(font_).elidedText(entries_[index]->name(), Qt::ElideMiddle,
                                                     place.width() - kSampleRoom));
  }
}

}  // namespace logodds
