#include "tests/ui/support/text_faults.h"

#include <qcustomplot.h>

namespace logodds::test {
namespace {

struct DrawnText {
  QString text;
  QPolygonF ink;
};

/// A surface that keeps only the text which is drawn on it.
class TextRecorder : public QPaintDevice, private QPaintEngine {
 public:
  explicit TextRecorder(const QWidget& widget) : QPaintEngine(AllFeatures), widget_(widget) {}

  std::vector<DrawnText> texts;

  [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

 private:
  [[nodiscard]] int metric(PaintDeviceMetric wanted) const override {
    if (wanted == PdmWidth || wanted == PdmHeight)
      return wanted == PdmWidth ? widget_.width() : widget_.height();
    if (wanted == PdmDevicePixelRatioScaled) return static_cast<int>(devicePixelRatioFScale());
    return wanted == PdmDevicePixelRatio ? 1 : widget_.logicalDpiY();
  }
  [[nodiscard]] Type type() const override { return User; }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  void updateState(const QPaintEngineState& state) override {
    if (state.state() & DirtyTransform) transform_ = state.transform();
  }
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

  void drawTextItem(const QPointF& start, const QTextItem& item) override {
    if (item.text().trimmed().isEmpty()) return;
    // The height of capitals, less a pixel all round, as letters may touch.
    const double height = 0.7 * QFontInfo(item.font()).pixelSize();
    const QRectF ink(start.x(), start.y() - height, item.width(), height);
    texts.push_back({item.text(), transform_.map(QPolygonF(ink.adjusted(1, 1, -1, -1)))});
  }

  const QWidget& widget_;
  QTransform transform_;
};

std::vector<DrawnText> textsOf(QWidget& widget) {
  TextRecorder recorder(widget);
  if (auto* canvas = qobject_cast<QCustomPlot*>(&widget)) {
    QCPPainter painter(&recorder);
    painter.setMode(QCPPainter::pmVectorized);
    canvas->toPainter(&painter);
  } else {
    QPainter painter(&recorder);
    widget.render(&painter, {}, {}, {});
  }
  return std::move(recorder.texts);
}

/// The part that no ancestor cuts off.
QRect shownPartOf(const QWidget& widget) {
  QRect shown = widget.rect();
  for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget())
    shown &= above->rect().translated(-widget.mapTo(above, QPoint()));
  return shown;
}

bool isScrolledThrough(const QWidget& widget) {
  for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget())
    if (above->inherits("QAbstractScrollArea") && above->objectName() != "inputs" &&
        above->parent()->objectName() != "pages")
      return true;
  return false;
}

/// For text that is not drawn at all.
bool lacksRoom(const QWidget& widget) {
  if (const auto* label = qobject_cast<const QLabel*>(&widget); label && !label->text().isEmpty())
    return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                             : label->sizeHint().width() > label->width() && label->toolTip().isEmpty();
  if (const auto* box = qobject_cast<const QComboBox*>(&widget))
    return box->metaObject() == &QComboBox::staticMetaObject &&
           box->fontMetrics().horizontalAdvance(box->currentText()) + 32 > box->width();
  if (const auto* table = qobject_cast<const QTableView*>(&widget);
      table && table->objectName() == "best-settings")
    return table->horizontalScrollBar()->maximum() > 0;
  const bool isWhole = widget.inherits("QTabBar") || widget.metaObject() == &QPushButton::staticMetaObject;
  return isWhole && widget.sizeHint().width() > widget.width();
}

QString nameOf(const QWidget& widget) {
  const QWidget* named = &widget;
  while (named->objectName().isEmpty() && named->parentWidget()) named = named->parentWidget();
  return QStringLiteral("%1 in %2").arg(widget.metaObject()->className(), named->objectName());
}

}  // namespace

QStringList textFaults(QWidget& window) {
  // A new size goes up one layout with each event.
  for (int depth = 0; depth < 10; ++depth) QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
  QStringList faults;
  std::vector<DrawnText> inView;
  for (QWidget* widget : window.findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->window() != &window) continue;
    if (lacksRoom(*widget)) faults << nameOf(*widget) + " lacks room: " + widget->property("text").toString();
    if (isScrolledThrough(*widget) ||
        (widget->inherits("QLineEdit") && !widget->parent()->inherits("QSpinBox")))
      continue;
    const QRectF shown = shownPartOf(*widget);
    for (DrawnText& drawn : textsOf(*widget)) {
      if (!shown.contains(drawn.ink.boundingRect())) faults << nameOf(*widget) + " cuts off: " + drawn.text;
      drawn.ink.translate(widget->mapTo(&window, QPoint()));
      for (const DrawnText& other : inView)
        if (other.ink.boundingRect().intersects(drawn.ink.boundingRect()) && other.ink.intersects(drawn.ink))
          faults << QStringLiteral("%1 draws “%2” over “%3”").arg(nameOf(*widget), drawn.text, other.text);
      inView.push_back(std::move(drawn));
    }
  }
  return faults;
}

}  // namespace logodds::test
