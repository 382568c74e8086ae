#include "ui/plots/plot.h"

#include <QBuffer>
#include <QClipboard>
#include <QMimeData>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QToolButton>
#include <QToolTip>
#include <qcustomplot.h>

#include "core/base/error.h"
#include "core/report/table_text.h"
#include "ui/plots/canvas_parts.h"
#include "ui/plots/figure_dialog.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

constexpr double kMillimetresPerInch = 25.4;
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
  addAction(tr("Export Figure…"), this, [this] {
    FigureDialog(*this).exec();
  })->setObjectName("export-figure");
  QAction* copying =
      addAction(tr("Copy Figure"), QKeySequence::Copy, this, [this] { copy(PaperSetup::remembered()); });
  copying->setShortcutContext(Qt::WidgetShortcut);
  copying->setObjectName("copy-figure");
  addAction(tr("Export Numbers as CSV…"), this, [this] {
    save(Format::Csv, {});
  })->setObjectName("export-csv");
  addAction(tr("Reset Zoom"), Qt::Key_0, this, &Plot::resetZoom)->setShortcutContext(Qt::WidgetShortcut);
  menuButton_->setText(tr("Export"));
  menuButton_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  menuButton_->setToolTip(
      plainTip(tr("Export this figure. Scroll to zoom, drag to move, and double-click to see all of it.")));
}

QByteArray Plot::exported(Format format, const PaperSetup& paper) {
  if (format == Format::Csv) return QByteArray::fromStdString(csvText(table(), translated));
  if (format == Format::Png) return pngOf(picture(paper));
  const QSize size = layOutOn(paper);
  const QSizeF millimetres = QSizeF(size) * paper.width / size.width();
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (format == Format::Svg) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(254);  // ten dots to the millimetre
    svg.setSize((millimetres * 10).toSize());
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QStringLiteral("LogOdds"));
    paintOnPaper(svg, size, 1);
  } else {
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("LogOdds " LOGODDS_VERSION));
    pdf.setTitle(accessibleName());
    pdf.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    // Qt rounds a page to whole points.
    paintOnPaper(pdf, size, std::min(1.0 * pdf.width() / size.width(), 1.0 * pdf.height() / size.height()));
  }
  return buffer.data();
}

QImage Plot::picture(const PaperSetup& paper) {
  const QSize size = layOutOn(paper);
  const double scale = paper.width / kMillimetresPerInch * paper.dpi / size.width();
  QImage picture((QSizeF(size) * scale).toSize(),
                 paper.isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
  picture.fill(Qt::white);
  paintOnPaper(picture, size, scale);
  const int dotsPerMetre = qRound(1000 * paper.dpi / kMillimetresPerInch);
  picture.setDotsPerMeterX(dotsPerMetre);
  picture.setDotsPerMeterY(dotsPerMetre);
  return picture;
}

/// Only the painting needs the window's thread.
bool Plot::save(Format format, const PaperSetup& paper) {
  const QString suffix = std::array{"png", "svg", "pdf", "csv"}[static_cast<size_t>(format)];
  const auto write = [&](const Path& file) {
    if (format == Format::Png) {
      const QImage drawn = picture(paper);
      if (drawn.isNull())
        throw Error(Message::tr("There is not enough memory for a picture of this size and resolution"));
      writeInBackground(this, file, [&] { return pngOf(drawn).toStdString(); });
    } else if (format == Format::Csv) {
      writeInBackground(this, file, [numbers = table()] { return csvText(numbers, translated); });
    } else {
      writeInBackground(this, file, [bytes = exported(format, paper)] { return bytes.toStdString(); });
    }
  };
  return saveAs(this, tr("Export Figure"), objectName() + '.' + suffix,
                QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix), write);
}

void Plot::copy(const PaperSetup& paper) {
  auto* forms = new QMimeData;
  forms->setImageData(picture(paper));
  forms->setData("image/svg+xml", exported(Format::Svg, paper));
  forms->setData("application/pdf", exported(Format::Pdf, paper));
  QGuiApplication::clipboard()->setMimeData(forms);
}

QSize Plot::layOutOn(const PaperSetup& paper) {
  buildIn(PlotStyle::forPaper(paper));
  QSize size = (QSizeF(paper.width, paper.height) / paper.millimetresPerPixel()).toSize();
  if (paper.height > 0) return size;
  size.setHeight(size.width());
  if (panels_.isEmpty()) return size;
  // Titles, legends and labels take what they need at this width, and the panels get the height that suits
  // them.
  for (int pass = 0; pass < 3; ++pass) {
    layOutCanvas(*canvas_, size);
    const QCPAxisRect* first = panels_.first();
    const auto down = std::ranges::count_if(panels_, [&](const QCPAxisRect* panel) {
      return panel->outerRect().left() == first->outerRect().left();
    });
    size.rheight() += static_cast<int>(down) * (panelHeightFor(first->width()) - first->height());
  }
  return size.boundedTo({size.width(), qRound(PaperSetup::kPageHeight / paper.millimetresPerPixel())});
}

void Plot::paintOnPaper(QPaintDevice& device, QSize size, double scale) {
  if (QCPPainter painter; painter.begin(&device)) {
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    painter.setFont(style_.font);  // else an SVG names the window's font
    canvas_->toPainter(&painter, size.width(), size.height());
  }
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
  style.paper.hasFootnote = hasRoomForFootnote();
  menuButton_->setGeometry({{width() - style.corner.width(), 0}, style.corner});
  buildIn(style);
  redraw();
}

/// In a low plot it would leave none for the data.
bool Plot::hasRoomForFootnote() const {
  return height() >= 10 * fontMetrics().height();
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
  const QCPRange y = whole_.keepsHeight
                         ? wholeY
                         : movedRange(*area->axis(QCPAxis::atLeft), wholeY, about.y(), factor, shift.y());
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
      if (style_.paper.hasFootnote != hasRoomForFootnote()) rebuild();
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
