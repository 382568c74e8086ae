#include "ui/plots/canvas_parts.h"

#include <qcustomplot.h>

#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr int kCanvasMargin = 4;
constexpr const char* kAxisTitle = "title";

class Painting : public QCPLayerable {
 public:
  Painting(QCPAxisRect& panel, const QString& layer, std::function<void(QPainter&)> paint)
      : QCPLayerable(panel.parentPlot(), layer, &panel), paint_(std::move(paint)) {
    setParent(&panel);
  }

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
  void draw(QCPPainter* painter) override { paint_(*painter); }

 private:
  std::function<void(QPainter&)> paint_;
};

class WrappedText : public QCPLayoutElement {
 public:
  WrappedText(QCustomPlot& canvas, QString text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment)
      : QCPLayoutElement(&canvas),
        text_(std::move(text)),
        font_(font),
        colour_(colour),
        flags_(static_cast<int>(alignment) | Qt::TextWordWrap | Qt::TextDontClip) {
    setLayer("legend");
    setAutoMargins(QCP::msNone);
  }

  [[nodiscard]] QSize minimumOuterSizeHint() const override { return {10, textHeight()}; }
  [[nodiscard]] QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, textHeight()}; }

 protected:
  void draw(QCPPainter* painter) override {
    painter->setFont(font_);
    painter->setPen(colour_);
    painter->drawText(rect(), flags_, text_);
  }

 private:
  /// For the width of the last layout pass; the second pass corrects the first.
  [[nodiscard]] int textHeight() const {
    return QFontMetrics(font_).boundingRect(0, 0, std::max(rect().width(), 120), 0, flags_, text_).height() +
           2;
  }

  QString text_;
  QFont font_;
  QColor colour_;
  int flags_;
};

class Body : public QCPLayoutGrid {
 public:
  explicit Body(BodyShape shape) : shape_(shape) { setAutoMargins(QCP::msNone); }

  void updateLayout() override {
    constexpr double kMostStretch = 1.3;
    setMargins({0, 0, shape_.roomOnRight, shape_.roomBelow});
    QCPLayoutGrid::updateLayout();
    if (!shape_.nearlySquare || elementCount() == 0) return;
    const QList<QCPAxisRect*> panels = panelsOf(*parentPlot());
    const QSize size = panels.first()->size();
    const int down = (static_cast<int>(panels.size()) + columnCount() - 1) / columnCount();
    const int side = std::max(0, qRound(size.width() - kMostStretch * size.height())) * columnCount() / 2;
    const int end = std::max(0, qRound(size.height() - kMostStretch * size.width())) * down / 2;
    setMargins(margins() + QMargins(side, end, side, end));
    QCPLayoutGrid::updateLayout();
  }

 private:
  BodyShape shape_;
};

/// Names at 0, 1, 2 ..., slanted or thinned out where they would collide.
class CategoryTicker : public QCPAxisTickerText {
 public:
  CategoryTicker(QCPAxis& axis, QStringList names) : axis_(axis), names_(std::move(names)) {}

  void fit() {
    const QFontMetrics metrics(axis_.tickLabelFont());
    const double room = std::max(1e-3, std::abs(axis_.coordToPixel(1) - axis_.coordToPixel(0)));
    // Names may nearly touch if that keeps most of them.
    double needed = 2 * room > metrics.capHeight() ? metrics.capHeight() + 1 : metrics.height();
    if (axis_.orientation() == Qt::Horizontal) {
      const int widest = widestName(metrics);
      const bool isWordy = widest > 3 * metrics.height();
      const bool slants = isWordy && widest + 6 > room;
      axis_.setTickLabelRotation(slants ? -40 : 0);
      needed = slants ? metrics.height() * 1.1 : widest + (widest > metrics.height() ? 6 : -3);
    }
    const int step = std::max(1, qCeil(needed / room));
    clear();
    const int end = std::min(static_cast<int>(names_.size()), qCeil(axis_.range().upper) + 1);
    for (int place = std::max(0, qFloor(axis_.range().lower)) / step * step; place < end; place += step)
      addTick(place, axis_.orientation() == Qt::Vertical && room >= 2 * metrics.height()
                         ? folded(names_[place], metrics)
                         : names_[place]);
  }

 private:
  /// In two lines, if it would take much of the figure's width.
  [[nodiscard]] QString folded(QString name, const QFontMetrics& metrics) const {
    if (metrics.horizontalAdvance(name) < 0.35 * axis_.parentPlot()->viewport().width()) return name;
    const qsizetype middle = name.size() / 2;
    const qsizetype before = name.lastIndexOf(' ', middle);
    const qsizetype after = name.indexOf(' ', middle);
    const qsizetype blank = after < 0 || (before > 0 && middle - before < after - middle) ? before : after;
    return blank > 0 ? name.replace(blank, 1, '\n') : name;
  }

  /// Measured once. Of very many names, such as a profile's positions, the last are the longest.
  int widestName(const QFontMetrics& metrics) {
    if (widest_ == 0)
      for (const QString& name : names_.last(std::min<qsizetype>(names_.size(), 1000)))
        widest_ = std::max(widest_, metrics.horizontalAdvance(name));
    return widest_;
  }

  QCPAxis& axis_;
  QStringList names_;
  int widest_ = 0;
};

class NumberTicker : public QCPAxisTicker {
 public:
  explicit NumberTicker(bool wholeOnly) : wholeOnly_(wholeOnly) {}

 protected:
  double getTickStep(const QCPRange& range) override {
    const double step = QCPAxisTicker::getTickStep(range);
    return wholeOnly_ ? std::max(1.0, std::floor(step)) : step;
  }
  QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
    const QString label = QCPAxisTicker::getTickLabel(std::abs(tick), locale, format, precision);
    return tick < 0 ? QChar(0x2212) + label : label;
  }

 private:
  bool wholeOnly_;
};

/// Powers of ten, or evenly spaced numbers where the range spans too few of them.
class LogTicker : public QCPAxisTickerLog {
 public:
  void generate(const QCPRange& range, const QLocale& locale, QChar format, int precision,
                QVector<double>& ticks, QVector<double>* subTicks, QVector<QString>* labels) override {
    // QCustomPlot sets a power of ten as one only if it is written with a small e, as few locales do.
    if (range.upper >= range.lower * 30)
      return QCPAxisTickerLog::generate(range, QLocale::c(), format, precision, ticks, subTicks, labels);
    NumberTicker even(false);
    even.setTickCount(tickCount());
    even.generate(range, locale, 'g', 6, ticks, subTicks, labels);
  }
};

void setUpAxis(QCPAxis& axis, const ChartAxis& options, const PlotStyle& style) {
  const QPen pen(style.isForPaper ? style.text : mixed(style.background, style.text, 0.3), 1);
  axis.setLayer("axes");
  axis.setBasePen(pen);
  axis.setTickPen(pen);
  axis.setSubTickPen(pen);
  axis.setTickLength(0, 4);
  axis.setSubTickLength(0, 2);
  axis.setSubTicks(options.logarithmic);
  axis.setTickLabelPadding(3);
  axis.setLabelPadding(6);
  axis.setPadding(0);
  axis.setLabel(toQt(options.title));
  axis.setProperty(kAxisTitle, axis.label());
  axis.setLabelFont(style.font);
  axis.setLabelColor(style.quiet);
  axis.setTickLabelFont(style.scaledFont(0.92));
  axis.setTickLabelColor(options.categories.empty() ? style.quiet : style.text);
  axis.grid()->setLayer("grid");
  axis.grid()->setPen(QPen(style.grid, 1));
  axis.grid()->setZeroLinePen(Qt::NoPen);
  axis.grid()->setVisible(options.categories.empty());
  if (!options.categories.empty()) {
    axis.setTicker(QSharedPointer<CategoryTicker>::create(axis, toQt(options.categories)));
  } else if (options.logarithmic) {
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setTicker(QSharedPointer<LogTicker>::create());
    axis.setNumberFormat("eb");
    axis.setNumberPrecision(0);
  } else {
    axis.setTicker(QSharedPointer<NumberTicker>::create(options.wholeNumbers));
  }
}

/// A title is centred on its axis, and breaks where it would reach far beyond that or beyond the canvas.
void wrapTitle(QCPAxis& axis) {
  const QRect panel = axis.axisRect()->rect();
  const QFontMetrics metrics(axis.labelFont());
  const int room = (axis.orientation() == Qt::Horizontal ? panel.width() : panel.height()) + metrics.height();
  QString title = axis.property(kAxisTitle).toString();
  QTextLayout lines(title, axis.labelFont());
  lines.beginLayout();
  for (QTextLine line; (line = lines.createLine()).isValid();) {
    line.setLineWidth(std::max(room, metrics.horizontalAdvance(title) / 3));
    if (line.lineNumber() > 0) title.insert(line.textStart() + line.lineNumber() - 1, '\n');
  }
  lines.endLayout();
  axis.setLabel(title);
}

void layOutOnce(QCustomPlot& canvas) {
  for (const auto phase :
       {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
    canvas.plotLayout()->update(phase);
}

/// Labels depend on the room that the layout gives them, and the layout on the labels.
void layOutAgain(QCustomPlot& canvas) {
  for (int pass = 0; pass < 2; ++pass) {
    for (const QCPAxisRect* panel : panelsOf(canvas)) {
      for (QCPAxis* axis : panel->axes()) {
        wrapTitle(*axis);
        if (const auto ticker = axis->ticker().dynamicCast<CategoryTicker>()) {
          ticker->fit();
        } else {
          const int room = axis->orientation() == Qt::Horizontal ? panel->width() / 7 : panel->height() / 4;
          axis->ticker()->setTickCount(std::clamp(room / axis->tickLabelFont().pixelSize(), 2, 8));
        }
      }
    }
    layOutOnce(canvas);
  }
}

}  // namespace

void prepareCanvas(QCustomPlot& canvas) {
  QLocale locale;
  locale.setNumberOptions(QLocale::OmitGroupSeparator);
  canvas.setLocale(locale);
  canvas.plotLayout()->clear();
  canvas.plotLayout()->setAutoMargins(QCP::msNone);
  canvas.plotLayout()->setMargins({kCanvasMargin, kCanvasMargin, kCanvasMargin, kCanvasMargin});
  canvas.plotLayout()->setRowSpacing(kTightSpace);
  canvas.layer("overlay")->setMode(QCPLayer::lmLogical);  // one paint buffer instead of two
  QObject::connect(&canvas, &QCustomPlot::afterLayout, &canvas, [&canvas] { layOutAgain(canvas); });
}

void clearCanvas(QCustomPlot& canvas, const PlotStyle& style) {
  canvas.clearPlottables();
  canvas.plotLayout()->clear();
  canvas.setBackground(style.background);
}

void layOutCanvas(QCustomPlot& canvas, QSize size) {
  const QRect before = canvas.viewport();
  canvas.setViewport({{}, size});
  layOutOnce(canvas);
  layOutAgain(canvas);
  canvas.setViewport(before);
}

QCPLayoutGrid* addBody(QCustomPlot& canvas, const PlotStyle& style, const QString& title,
                       const QString& caption, BodyShape shape, QCPLayoutElement* legend) {
  QCPLayoutGrid* page = canvas.plotLayout();
  const auto add = [page](QCPLayoutElement* element) { page->addElement(page->rowCount(), 0, element); };
  // The first line shares its room with the export button, and so is there even with nothing in it.
  if (!title.isEmpty() || (!legend && !style.isForPaper))
    add(makeText(canvas, title, style.scaledFont(1, true), style.text, Qt::AlignLeft));
  if (legend && style.paper.legend == PaperSetup::Legend::Above) add(legend);
  if (page->rowCount() > 0)
    page->element(0, 0)->setMargins({0, 0, std::max(0, style.corner.width()), kTightSpace});
  auto* body = new Body(shape);
  add(body);
  if (legend && style.paper.legend == PaperSetup::Legend::Below) add(legend);
  if (!caption.isEmpty()) add(makeText(canvas, caption, style.scaledFont(0.92), style.quiet, Qt::AlignLeft));
  return body;
}

QCPLayoutElement* makeText(QCustomPlot& canvas, const QString& text, const QFont& font, const QColor& colour,
                           Qt::Alignment alignment) {
  return new WrappedText(canvas, text, font, colour, alignment);
}

QCPAxisRect* makePanel(QCustomPlot& canvas, const PlotStyle& style, const ChartAxis& x, const ChartAxis& y) {
  auto* panel = new QCPAxisRect(&canvas, false);
  panel->setMinimumMargins({4, style.font.pixelSize() / 2, style.font.pixelSize(), 4});
  panel->setMinimumSize(20, 20);
  setUpAxis(*panel->addAxis(QCPAxis::atBottom), x, style);
  setUpAxis(*panel->addAxis(QCPAxis::atLeft), y, style);
  return panel;
}

QList<QCPAxisRect*> panelsOf(const QCustomPlot& canvas) {
  return canvas.findChildren<QCPAxisRect*>();
}

void addPainting(QCPAxisRect& panel, const QString& layer, std::function<void(QPainter&)> paint) {
  new Painting(panel, layer, std::move(paint));
}

}  // namespace logodds
