#include "ui/plots/plot.h"

#include <QBuffer>
#include <QClipboard>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QToolButton>
#include <QToolTip>
#include <qcustomplot.h>

#include "core/report/table_text.h"
#include "ui/plots/canvas_parts.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

constexpr int kPaperDpi = 96;
constexpr double kZoomStep = 0.8;

/// An axis' range after scaling about a pixel and shifting, kept within `whole`. It works in pixels, so that
/// logarithmic axes need no case of their own.
QCPRange movedRange(const QCPAxis& axis, const QCPRange& whole, double about, double factor, double shift) {
  const auto pixelsOf = [&](const QCPRange& range) {
    return QCPRange(axis.coordToPixel(range.lower), axis.coordToPixel(range.upper));
  };
  const QCPRange limit = pixelsOf(whole);
  QCPRange moved = (pixelsOf(axis.range()) - about) * factor + (about - shift);
  if (moved.size() >= limit.size() - 0.5) return whole;
  if (moved.size() < limit.size() / 1000) return axis.range();
  moved = moved.bounded(limit.lower, limit.upper);
  return {axis.pixelToCoord(moved.lower), axis.pixelToCoord(moved.upper)};
}

QByteArray pngOf(const QImage& picture) {
  QBuffer buffer;
  picture.save(&buffer, "PNG");
  return buffer.data();
}

}  // namespace

Plot::Plot(const QString& name, const QString& title, QWidget* parent)
    : QWidget(parent), canvas_(new QCustomPlot(this)), menuButton_(menuButtonOf(this, "download")) {
  describeControl(this, name, title, {});
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  canvas_->setAttribute(Qt::WA_TransparentForMouseEvents);
  canvas_->setFocusPolicy(Qt::NoFocus);
  canvas_->setAutoAddPlottableToLegend(false);
  prepareCanvas(*canvas_);
  addActions();
}

void Plot::addActions() {
  const auto addExport = [this](Format format, const QString& suffix, const QString& text) {
    addAction(text, this, [=, this] {
      saveAs(this, tr("Export Figure"), objectName() + '.' + suffix,
             QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix),
             [&](const Path& file) { save(file, format); });
    })->setObjectName("export-" + suffix);
  };
  addExport(Format::Png, "png", tr("Export as PNG…"));
  addExport(Format::Svg, "svg", tr("Export as SVG…"));
  addExport(Format::Pdf, "pdf", tr("Export as PDF…"));
  addExport(Format::Csv, "csv", tr("Export Numbers as CSV…"));
  addAction(tr("Copy Image"), QKeySequence::Copy, this, [this] {
    QGuiApplication::clipboard()->setImage(image());
  })->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("Reset Zoom"), Qt::Key_0, this, &Plot::resetZoom)->setShortcutContext(Qt::WidgetShortcut);
  menuButton_->setText(tr("Export"));
  menuButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  menuButton_->setToolTip(
      plainTip(tr("Export this figure. Scroll to zoom, drag to move, and double-click to see all of it.")));
}

QByteArray Plot::exported(Format format) {
  if (format == Format::Csv) return QByteArray::fromStdString(csvText(table(), translated));
  if (format == Format::Png) return pngOf(image());
  const QSize size = paperSize();
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == Format::Svg) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(kPaperDpi);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QStringLiteral("LogOdds"));
    paintOnPaper(svg);
  } else {
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("LogOdds " LOGODDS_VERSION));
    pdf.setTitle(accessibleName());
    pdf.setResolution(kPaperDpi);
    pdf.setPageSize(QPageSize(QSizeF(size) / kPaperDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOnPaper(pdf);
  }
  return buffer.data();
}

/// Only the painting needs the window's thread.
void Plot::save(const Path& file, Format format) {
  if (format == Format::Png)
    writeInBackground(this, file, [picture = image()] { return pngOf(picture).toStdString(); });
  else if (format == Format::Csv)
    writeInBackground(this, file, [numbers = table()] { return csvText(numbers, translated); });
  else
    writeInBackground(this, file, [bytes = exported(format)] { return bytes.toStdString(); });
}

QImage Plot::image() {
  QImage picture(paperSize() * 2, QImage::Format_RGB32);
  picture.setDevicePixelRatio(2);
  paintOnPaper(picture);
  const int dotsPerMetre = qRound(2 * kPaperDpi / 0.0254);
  picture.setDotsPerMeterX(dotsPerMetre);
  picture.setDotsPerMeterY(dotsPerMetre);
  return picture;
}

void Plot::paintOnPaper(QPaintDevice& device) {
  buildIn(PlotStyle::forPaper());
  QCPPainter painter;
  painter.begin(&device);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
  canvas_->toPainter(&painter, paperSize().width(), paperSize().height());
  rebuild();
}

QPointF Plot::pixelOf(QPointF value, int panel) const {
  return {panels_[panel]->axis(QCPAxis::atBottom)->coordToPixel(value.x()),
          panels_[panel]->axis(QCPAxis::atLeft)->coordToPixel(value.y())};
}

QPointF Plot::valueAt(QPointF pixel, int panel) const {
  return {panels_[panel]->axis(QCPAxis::atBottom)->pixelToCoord(pixel.x()),
          panels_[panel]->axis(QCPAxis::atLeft)->pixelToCoord(pixel.y())};
}

int Plot::panelAt(QPoint pixel) const {
  for (int panel = 0; panel < panels_.size(); ++panel)
    if (panels_[panel]->rect().contains(pixel)) return panel;
  return -1;
}

void Plot::rebuild() {
  PlotStyle style = PlotStyle::of(*this);
  style.corner = menuButton_->sizeHint();
  menuButton_->setGeometry({{width() - style.corner.width(), 0}, style.corner});
  buildIn(style);
  redraw();
}

void Plot::redraw() {
  if (isVisible()) canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::buildIn(const PlotStyle& style) {
  style_ = style;
  clearCanvas(*canvas_, style_);
  whole_ = build();
  panels_ = panelsOf(*canvas_);
  applyView();
}

void Plot::applyView() {
  const View view = zoomed_.value_or(whole_);
  for (QCPAxisRect* area : panels_) {
    area->axis(QCPAxis::atBottom)->setRange(view.left, view.right);
    area->axis(QCPAxis::atLeft)->setRange(view.bottom, view.top);
  }
}

void Plot::resetZoom() {
  zoomed_.reset();
  applyView();
  redraw();
}

void Plot::moveView(QPointF about, double factor, QPointF shift) {
  const QCPAxisRect* area = panels_.value(std::max(0, panelAt(about.toPoint())));
  if (!area) return;
  const QCPRange wholeX(whole_.left, whole_.right);
  const QCPRange wholeY(whole_.bottom, whole_.top);
  const QCPRange x = movedRange(*area->axis(QCPAxis::atBottom), wholeX, about.x(), factor, shift.x());
  const QCPRange y = movedRange(*area->axis(QCPAxis::atLeft), wholeY, about.y(), factor, shift.y());
  zoomed_ = View{x.lower, x.upper, y.lower, y.upper};
  if (x == wholeX && y == wholeY) zoomed_.reset();
  applyView();
  redraw();
}

bool Plot::event(QEvent* event) {
  switch (event->type()) {
    case QEvent::Resize:
      canvas_->setGeometry(rect());
      menuButton_->move(width() - menuButton_->sizeHint().width(), 0);

      break;
    case QEvent::Show:
      redraw();
      break;
    case QEvent::PaletteChange:
    case QEvent::FontChange:
      rebuild();
      break;
    case QEvent::MouseButtonDblClick:
      resetZoom();
      return true;
    case QEvent::ToolTip:  // read-outs follow the mouse at once; Qt's delayed tip would hide them
      return true;
    default:
      break;
  }
  return QWidget::event(event);
}

void Plot::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) pressedAt_ = event->pos();
  isPanning_ = false;
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
  if (!pressedAt_)
    return QToolTip::showText(mapToGlobal(event->pos()), plainTip(readOutAt(event->pos())), this);
  const QPoint shift = event->pos() - *pressedAt_;
  if (!zoomed_ || (!isPanning_ && shift.manhattanLength() < QApplication::startDragDistance())) return;
  isPanning_ = true;
  moveView(*pressedAt_, 1, shift);
  pressedAt_ = event->pos();
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
  if (std::exchange(pressedAt_, std::nullopt) && !isPanning_) clickAt(event->pos());
}

void Plot::wheelEvent(QWheelEvent* event) {
  if (panelAt(event->position().toPoint()) < 0) return event->ignore();
  moveView(event->position(), std::pow(kZoomStep, event->angleDelta().y() / 120.0), {});
}

void Plot::keyPressEvent(QKeyEvent* event) {
  const QCPAxisRect* area = panels_.value(0);
  if (!area) return QWidget::keyPressEvent(event);
  const auto pan = [&](int x, int y) {
    moveView(area->center(), 1, QPointF(x * area->width(), y * area->height()) / 10);
  };
  switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
      return moveView(area->center(), kZoomStep, {});
    case Qt::Key_Minus:
      return moveView(area->center(), 1 / kZoomStep, {});
    case Qt::Key_Left:
      return pan(1, 0);
    case Qt::Key_Right:
      return pan(-1, 0);
    case Qt::Key_Up:
      return pan(0, 1);
    case Qt::Key_Down:
      return pan(0, -1);
    default:
      QWidget::keyPressEvent(event);
  }
}

}  // namespace logodds
