#include "ui/plots/chart_parts.h"

#include <qcustomplot.h>

#include "ui/plots/canvas_parts.h"
#include "ui/plots/chart_geometry.h"
#include "ui/plots/legend.h"
#include "ui/state/text.h"
#include "ui/widgets/letters.h"

namespace logodds {
namespace {

using SeriesKind = ChartSeries::Kind;

QColor translucent(QColor colour, float opacity) {
  colour.setAlphaF(opacity);
  return colour;
}

/// What tells lines apart where they have no colours. The darkest and the lightest stay whole.
QPen withDashesOf(QPen pen, int place) {
  static const std::array<QList<qreal>, kSeriesColourCount> kDashes{
      {{}, {}, {5, 2}, {1, 1.5}, {6, 2, 1, 2}, {2.5, 2.5}, {9, 2}}};
  if (const QList<qreal>& dashes = kDashes[place % kSeriesColourCount]; !dashes.isEmpty())
    pen.setDashPattern(dashes);
  return pen;
}

bool isLine(const ChartSeries& series) {
  return series.kind == SeriesKind::Line || series.kind == SeriesKind::Steps;
}

class ChartParts {
 public:
  ChartParts(QCPAxisRect& panel, const ChartData& data, const PlotStyle& style)
      : panel_(panel),
        x_(panel.axis(QCPAxis::atBottom)),
        y_(panel.axis(QCPAxis::atLeft)),
        data_(data),
        style_(style) {}

  /// Returns what stands for the series in the legend.
  [[nodiscard]] QCPAbstractPlottable* addSeries(size_t place) const {
    const ChartSeries& series = data_.series[place];
    const int colour = series.colour.value_or(static_cast<int>(place));
    const bool hasIntervals = series.low.size() == series.y.size() && series.high.size() == series.y.size();

    if (series.kind == SeriesKind::Spans) return addSpans(series, colour);
    if (hasIntervals && isLine(series)) addBand(series, style_.seriesColour(colour));
    QCPAbstractPlottable* drawn = hasBars(series) ? addBars(place, colour) : addCurve(series, colour);
    drawn->setName(toQt(series.name));
    if (hasIntervals && !isLine(series))
      addWhiskers(series, drawn, hasBars(series) ? style_.text : style_.seriesColour(colour));
    return drawn;
  }

  void paintLogo(QPainter& painter) const {
    const QRectF area = panel_.rect();
    const LogoLetters letters(*data_.logoAlphabet, style_.scaledFont(4), style_.text, !style_.paper.isGrey);
    const std::vector<double>& places = data_.series.front().x;
    painter.save();
    painter.setClipRect(area);
    for (size_t index = 0; index < places.size(); ++index) {
      const QRectF column(pixelOf(places[index] - 0.5, 1), pixelOf(places[index] + 0.5, 0));
      if (!column.intersects(area)) continue;
      ResidueVector bits{};
      for (size_t code = 0; code < data_.series.size(); ++code) bits[code] = data_.series[code].y[index];
      letters.paintStack(painter, bits, column, column.height());
    }
    painter.restore();
  }

  /// Covers whatever strays beyond the axes, because Qt's SVG writer cannot clip.
  void paintMargins(QPainter& painter) const {
    if (painter.paintEngine()->type() != QPaintEngine::SVG) return;
    for (const QRect& part : QRegion(panel_.parentPlot()->viewport()) - panel_.rect())
      painter.fillRect(part, style_.background);
  }

  void paintGuides(QPainter& painter) const {
    const QRectF area = panel_.rect();
    painter.setFont(style_.scaledFont(0.88));
    for (const ChartGuide& guide : data_.guides) {
      const QLineF line = lineOf(guide);
      if (line.isNull() || !area.adjusted(-1, -1, 1, 1).contains(line.center())) continue;
      painter.setRenderHint(QPainter::Antialiasing, guide.kind == ChartGuide::Kind::Diagonal);
      painter.setPen(guide.draggable && !style_.isForPaper
                         ? QPen(style_.text, 2)
                         : QPen(style_.seriesColour(kNeutralColour), 1, Qt::DashLine));
      painter.drawLine(line);
      QRectF box({}, painter.fontMetrics().size(0, toQt(guide.label)));
      if (guide.kind == ChartGuide::Kind::Horizontal)
        box = clearPlaceAlong(line, box);
      else
        box.moveTopLeft(line.p2() + QPointF(4, 1));
      if (box.right() > area.right()) box.moveRight(line.x2() - 4);
      if (box.top() < area.top()) box.moveTop(line.y2() + 1);
      painter.setPen(style_.text);
      painter.drawText(box, Qt::TextDontClip, toQt(guide.label));
    }
  }

  /// Each label takes the first free place around its point. One with none is left to the read-out.
  void paintLabels(QPainter& painter) const {
    painter.setFont(style_.scaledFont(0.88));
    painter.setPen(style_.text);
    const QRectF area = panel_.rect();
    std::vector<QRectF> taken;

    std::vector<std::tuple<QPointF, QString, bool, double>> labels;
    for (size_t place = 0; place < data_.series.size(); ++place) {
      const ChartSeries& series = data_.series[place];
      const double offset = barShapeOf(data_, place).offset;
      for (size_t index = 0; index < std::min<size_t>(series.labels.size(), series.y.size()); ++index) {
        const bool aboveWhisker =
            hasBars(series) && index < series.high.size() && std::isfinite(series.high[index]);
        const QPointF point =
            pixelOf(series.x[index] + offset, (aboveWhisker ? series.high : series.y)[index]);
        if (!std::isfinite(point.x() + point.y()) || !area.contains(point)) continue;
        const double radius = series.emphasised ? 5 : 2;
        if (!hasBars(series)) taken.emplace_back(point - QPointF(radius, radius), QSizeF(2, 2) * radius);
        if (!series.labels[index].empty())
          labels.emplace_back(point, toQt(series.labels[index]), hasBars(series), radius);
      }
    }
    for (const auto& [point, text, isOnBar, radius] : labels) {
      QRectF box({}, painter.fontMetrics().size(0, text) - QSize(0, 2));
      const double right = box.width() / 2 + radius + 4;
      const double up = -box.height() / 2 - radius - 2;
      for (const QPointF shift :
           {isOnBar ? QPointF(0, up) : QPointF(right, 0), QPointF(-right, 0), QPointF(0, up), QPointF(0, -up),
            QPointF(right, up + 3), QPointF(-right, up + 3), QPointF(right, -up - 3),
            QPointF(-right, -up - 3), QPointF(right - 12, up), QPointF(12 - right, up),
            QPointF(right - 12, -up), QPointF(12 - right, -up)}) {
        box.moveCenter(point + shift);
        const auto collides = [&](const QRectF& other) { return other.intersects(box); };
        if (area.adjusted(0, -8, 8, 0).contains(box) && std::ranges::none_of(taken, collides)) {
          painter.drawText(box, static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, text);
          taken.push_back(box.adjusted(-3, 0, 3, 0));
          break;
        }
        if (isOnBar) break;
      }
    }
  }

 private:
  [[nodiscard]] QPointF pixelOf(double x, double y) const {
    return {x_->coordToPixel(x), y_->coordToPixel(y)};
  }

  /// Along a level line, the place nearest to its middle where no series has a point; the middle if all have.
  [[nodiscard]] QRectF clearPlaceAlong(const QLineF& line, QRectF box) const {
    const auto crosses = [&](const ChartSeries& series) {
      for (size_t index = 0; index < series.y.size(); ++index)
        if (box.adjusted(-6, -2, 6, 2).contains(pixelOf(series.x[index], series.y[index]))) return true;
      return false;
    };
    for (const double drop : {-1.0, box.height() + 1}) {
      for (const double share : {0.5, 0.7, 0.3, 0.95, 0.05}) {
        box.moveBottomLeft({line.x1() + share * (line.dx() - box.width()), line.y1() + drop});
        if (box.bottom() <= panel_.bottom() && std::ranges::none_of(data_.series, crosses)) return box;
      }
    }
    box.moveBottomLeft({line.center().x() - box.width() / 2, line.y1() - 1});
    return box;
  }

  /// It ends at the top or on the right.
  [[nodiscard]] QLineF lineOf(const ChartGuide& guide) const {
    const QCPRange x = x_->range();
    const QCPRange y = y_->range();
    if (guide.kind == ChartGuide::Kind::Vertical)
      return {pixelOf(guide.value, y.lower), pixelOf(guide.value, y.upper)};
    if (guide.kind == ChartGuide::Kind::Horizontal)
      return {pixelOf(x.lower, guide.value), pixelOf(x.upper, guide.value)};
    const double from = std::max(x.lower, y.lower);
    const double to = std::min(x.upper, y.upper);
    return from < to ? QLineF(pixelOf(from, from), pixelOf(to, to)) : QLineF();
  }

  [[nodiscard]] QCPAbstractPlottable* addCurve(const ChartSeries& series, int colour) const {
    static constexpr std::array kShapes{
        QCPScatterStyle::ssCircle,   QCPScatterStyle::ssSquare,           QCPScatterStyle::ssDiamond,
        QCPScatterStyle::ssTriangle, QCPScatterStyle::ssTriangleInverted, QCPScatterStyle::ssSquare,
        QCPScatterStyle::ssCircle};
    constexpr size_t kFilledShapes = 5;
    auto* curve = new QCPCurve(x_, y_);
    const bool isCloud = series.kind == SeriesKind::Points && series.y.size() > 1000 && series.low.empty() &&
                         !style_.isForPaper;
    for (size_t index = 0; index < series.y.size() && !isCloud; ++index) {
      const bool shows = canShow(data_.x, series.x[index]) && canShow(data_.y, series.y[index]);
      if (shows && series.kind == SeriesKind::Steps && index > 0 && canShow(data_.y, series.y[index - 1]))
        curve->addData(series.x[index], series.y[index - 1]);
      curve->addData(shows ? series.x[index] : qQNaN(), shows ? series.y[index] : qQNaN());
    }
    const QColor ink = style_.seriesColour(colour);
    // Once the colours run out, dashes tell the lines apart.
    const Qt::PenStyle dashes = series.dashed                  ? Qt::DashLine
                                : colour >= kSeriesColourCount ? Qt::DashDotLine
                                                               : Qt::SolidLine;
    const double scale = style_.font.pixelSize() / 13.0;
    curve->setPen(QPen(ink, (series.emphasised ? 2.8 : 1.6) * scale, dashes, Qt::FlatCap, Qt::RoundJoin));
    if (style_.paper.isGrey && !series.dashed && colour >= 0)
      curve->setPen(withDashesOf(curve->pen(), colour));
    if (series.kind == SeriesKind::Points) curve->setLineStyle(QCPCurve::lsNone);
    // A colour that comes round again has another shape.
    const size_t mark = std::max(colour + colour / kSeriesColourCount, 0) % kShapes.size();
    const QCPScatterStyle::ScatterShape shape = kShapes[mark];
    const bool isHollow = mark >= kFilledShapes;
    const QPen outline(ink, isHollow ? 1.5 : 1);
    const QColor fill = isHollow ? style_.background : ink;
    if (isLine(series) && !series.name.empty() && std::ranges::count_if(data_.series, isLine) > 1) {
      // A few marks tell the lines apart without their colours. Each has its own pace, so they seldom meet.
      curve->setScatterStyle({shape, outline, fill, 7 * scale});
      curve->setScatterSkip(curve->dataCount() / 7 + std::max(colour, 0) * curve->dataCount() / 80);
    } else if (!isLine(series))
      curve->setScatterStyle({shape, outline, translucent(fill, series.emphasised ? 1 : 0.6F),
                              (series.emphasised ? 10 : 6) * scale});
    if (isCloud)
      addPainting(panel_, "main", [*this, &series, stamp = curve->scatterStyle()](QPainter& painter) {
        paintCloud(painter, series, stamp);
      });
    return curve;
  }

  /// Stamps one picture of the mark, which is several times quicker than drawing it for each point.
  void paintCloud(QPainter& painter, const ChartSeries& series, const QCPScatterStyle& mark) const {
    const int reach = qCeil(mark.size() / 2) + 1;
    const double ratio = painter.device()->devicePixelRatio();
    QPixmap stamp(QSize(2 * reach, 2 * reach) * ratio);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    QCPPainter onStamp(&stamp);
    onStamp.setRenderHint(QPainter::Antialiasing);
    mark.applyTo(&onStamp, mark.pen());
    mark.drawShape(&onStamp, reach, reach);
    onStamp.end();
    painter.setClipRect(panel_.rect());
    const QRectF area = panel_.rect();
    for (size_t index = 0; index < series.y.size(); ++index) {
      if (!canShow(data_.x, series.x[index]) || !canShow(data_.y, series.y[index])) continue;
      if (const QPointF point = pixelOf(series.x[index], series.y[index]); area.contains(point))
        painter.drawPixmap(point.toPoint() - QPoint(reach, reach), stamp);
    }
  }

  [[nodiscard]] QCPAbstractPlottable* addBars(size_t place, int colour) const {
    const ChartSeries& series = data_.series[place];
    const BarShape shape = barShapeOf(data_, place);
    auto* bars = new QCPBars(x_, y_);
    bars->setWidth(shape.width);
    if (data_.y.logarithmic) bars->setBaseValue(spanOf(data_, Qt::Vertical).lowest);
    for (size_t index = 0; index < series.y.size(); ++index)
      bars->addData(series.x[index] + shape.offset,
                    canShow(data_.y, series.y[index]) ? series.y[index] : bars->baseValue());
    bars->setPen(series.kind == SeriesKind::Bars ? QPen(style_.background, 1) : Qt::NoPen);
    bars->setBrush(translucent(style_.seriesColour(colour), series.kind == SeriesKind::Bars ? 0.9F : 0.55F));
    return bars;
  }

  [[nodiscard]] QCPAbstractPlottable* addSpans(const ChartSeries& series, int colour) const {
    auto* sample = new QCPBars(x_, y_);
    sample->setName(toQt(series.name));
    sample->setBrush(style_.seriesColour(colour));
    addPainting(panel_, "main", [*this, &series, brush = sample->brush()](QPainter& painter) {
      const double pitch = std::abs(y_->coordToPixel(1) - y_->coordToPixel(0));
      const double thickness = std::clamp(0.6 * pitch, 0.6, 0.6 * style_.font.pixelSize());
      painter.setRenderHint(QPainter::Antialiasing);
      for (size_t index = 0; index < series.y.size(); ++index) {
        if (std::isnan(series.y[index])) continue;
        const QRectF bar(pixelOf(series.low[index] - 0.5, series.y[index]) - QPointF(0, thickness / 2),
                         pixelOf(series.high[index] + 0.5, series.y[index]) + QPointF(0, thickness / 2));
        painter.fillRect(bar & panel_.rect(), brush);
      }
    });
    return sample;
  }

  void addBand(const ChartSeries& series, const QColor& colour) const {
    auto* band = new QCPCurve(x_, y_);
    band->setLayer("grid");
    const auto addEdge = [&](size_t index, double edge) {
      const double x = series.intervalsAlongX ? edge : series.x[index];
      const double y = series.intervalsAlongX ? series.y[index] : edge;
      if (canShow(data_.x, x) && canShow(data_.y, y)) band->addData(x, y);
    };
    for (size_t index = 0; index < series.y.size(); ++index) addEdge(index, series.low[index]);
    for (size_t index = series.y.size(); index-- > 0;) addEdge(index, series.high[index]);
    band->setPen(Qt::NoPen);
    band->setBrush(translucent(colour, 0.12F));
  }

  void addWhiskers(const ChartSeries& series, QCPAbstractPlottable* points, const QColor& colour) const {
    auto* whiskers = new QCPErrorBars(x_, y_);
    whiskers->setDataPlottable(points);
    whiskers->setErrorType(series.intervalsAlongX ? QCPErrorBars::etKeyError : QCPErrorBars::etValueError);
    whiskers->setPen(QPen(colour, 1.5));
    whiskers->setSymbolGap(0);
    whiskers->setWhiskerWidth(6);
    const std::vector<double>& centres = series.intervalsAlongX ? series.x : series.y;
    for (size_t index = 0; index < centres.size(); ++index)
      whiskers->addData(centres[index] - series.low[index], series.high[index] - centres[index]);
  }

  QCPAxisRect& panel_;
  QCPAxis* x_;
  QCPAxis* y_;
  const ChartData& data_;
  const PlotStyle& style_;
};

}  // namespace

void fillChart(QCPAxisRect& panel, Legend* legend, const ChartData& data, const PlotStyle& style) {
  const ChartParts parts(panel, data, style);
  if (data.logoAlphabet) addPainting(panel, "main", [parts](QPainter& painter) { parts.paintLogo(painter); });
  for (size_t place = 0; place < data.series.size() && !data.logoAlphabet; ++place)
    if (const auto* drawn = parts.addSeries(place); legend && !drawn->name().isEmpty()) legend->add(drawn);
  addPainting(panel, "main", [parts](QPainter& painter) {
    parts.paintMargins(painter);
    parts.paintGuides(painter);
    parts.paintLabels(painter);
  });
}

}  // namespace logodds
