#include "ui/plots/legend.h"

namespace logodds {
namespace {

void drawSample(QCPPainter& painter, const QCPAbstractPlottable& series, QPointF centre, int width) {
  const auto* curve = qobject_cast<const QCPCurve*>(&series);
  if (!curve) return painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), series.brush());
  const QPointF reach(width / 2.0, 0);
  painter.setPen(curve->pen());
  if (curve->lineStyle() != QCPCurve::lsNone) painter.drawLine(centre - reach, centre + reach);
  curve->scatterStyle().applyTo(&painter, curve->pen());
  curve->scatterStyle().drawShape(&painter, centre);
}

}  // namespace

Legend::Legend(QCustomPlot& canvas, const PlotStyle& style)
    : QCPLayoutElement(&canvas),
      place_(style.paper.legend),
      sampleWidth_(style.paper.isGrey ? 36 : 20),
      font_(style.scaledFont(0.92)),
      colour_(style.text) {
  setLayer("legend");
  setAutoMargins(QCP::msNone);
}

void Legend::placeBeside(QCPLayoutGrid& body, QCPAxisRect& panel) {
  using enum PaperSetup::Legend;
  if (!isColumn()) return;
  setMargins({kTightSpace, kTightSpace, kTightSpace, kTightSpace});
  if (place_ == Right) {
    body.setColumnSpacing(0);
    body.addElement(0, 1, this);
  } else {
    panel.insetLayout()->addElement(
        this, (place_ <= TopRight ? Qt::AlignTop : Qt::AlignBottom) |
                  (place_ == TopLeft || place_ == BottomLeft ? Qt::AlignLeft : Qt::AlignRight));
  }
}

QSize Legend::minimumOuterSizeHint() const {
  QRect all;
  for (const QRect& place : places()) all |= place;
  return isColumn() ? all.size().grownBy(margins()) : QSize(10, all.height());
}

QSize Legend::maximumOuterSizeHint() const {
  const QSize least = minimumOuterSizeHint();
  return {isColumn() ? least.width() : QWIDGETSIZE_MAX,
          place_ == PaperSetup::Legend::Right ? QWIDGETSIZE_MAX : least.height()};
}

QList<QRect> Legend::places() const {
  const QFontMetrics metrics(font_);
  const int whole = parentPlot()->viewport().width();
  const int room = std::max(120, !isColumn()                           ? rect().width()
                                 : place_ == PaperSetup::Legend::Right ? whole / 2
                                                                       : whole * 3 / 4);
  QList<QRect> found;
  QPoint next;
  for (const QCPAbstractPlottable* entry : entries_) {
    const QSize size(
        std::min(room, sampleWidth_ + kTightSpace + metrics.horizontalAdvance(entry->name()) + 1),
        metrics.height() + 2);
    if (next.x() > 0 && (isColumn() || next.x() + size.width() > room)) next = {0, next.y() + size.height()};
    found << QRect(next, size);
    next.rx() += size.width() + kSpace + kTightSpace;
  }
  return found;
}

void Legend::draw(QCPPainter* painter) {
  if (place_ > PaperSetup::Legend::Right) painter->fillRect(rect(), QColor(255, 255, 255, 215));
  painter->setFont(font_);
  painter->setAntialiasing(true);
  const QList<QRect> all = places();
  for (int index = 0; index < entries_.size(); ++index) {
    const QRect place = all[index].translated(rect().topLeft());
    drawSample(*painter, *entries_[index], QPointF(place.left() + sampleWidth_ / 2.0, place.center().y()),
               sampleWidth_);
    painter->setPen(colour_);
    painter->drawText(place.adjusted(sampleWidth_ + kTightSpace, 0, 0, 0),
                      static_cast<int>(Qt::AlignVCenter) | Qt::TextDontClip,
                      QFontMetrics(font_).elidedText(entries_[index]->name(), Qt::ElideMiddle,
                                                     place.width() - sampleWidth_ - kTightSpace));
  }
}

}  // namespace logodds
