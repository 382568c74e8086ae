#include "ui/plots/chart_plot.h"

#include <qcustomplot.h>

#include <numeric>

#include "core/report/figure.h"
#include "ui/plots/canvas_parts.h"
#include "ui/plots/chart_geometry.h"
#include "ui/plots/chart_parts.h"
#include "ui/plots/legend.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr double kReach = 14;  // pixels within which the mouse is at a point
constexpr double kGuideReach = 6;

QString readOutOn(const ChartAxis& axis, double value) {
  const QString text = axis.categories.empty() ? numberText(value, 5) : toQt(axis.categoryAt(value));
  return axis.title.empty() ? text : ChartPlot::tr("%1: %2").arg(toQt(axis.title), text);
}

bool continues(const ChartData& next, const ChartData& last) {
  const auto stays = [&](const ChartSeries& series) {
    return !series.y.empty() && std::ranges::any_of(last.series, [&](const ChartSeries& earlier) {
      return earlier.x == series.x && std::ranges::equal(earlier.y, series.y, [](double a, double b) {
               return a == b || (std::isnan(a) && std::isnan(b));
             });
    });
  };
  return next.title == last.title && next.x == last.x && next.y == last.y &&
         std::ranges::any_of(next.series, stays);
}

}  // namespace

ChartPlot::ChartPlot(const QString& name, const QString& title, QWidget* parent) : Plot(name, title, parent) {
  setType(this, Type::Figure);
  rebuild();
}

void ChartPlot::setData(ChartData data) {
  for (ChartSeries& series : data.series) {
    if (!series.x.empty()) continue;
    series.x.resize(series.y.size());
    std::iota(series.x.begin(), series.x.end(), 0);
  }
  if (!continues(data, data_)) resetZoom();
  data_ = std::move(data);
  rebuild();
}

void ChartPlot::moveGuide(int guide, double value) {
  if (guide >= std::ssize(data_.guides)) return;
  data_.guides[guide].value = value;
  redraw();
}

bool ChartPlot::hasLegend() const {
  return data_.hasLegend &&
         std::ranges::any_of(data_.series, [](const ChartSeries& series) { return !series.name.empty(); });
}

int ChartPlot::panelHeightFor(int width) const {
  if (data_.logoAlphabet) return 110;
  if (std::ranges::count(data_.series, ChartSeries::Kind::Spans, &ChartSeries::kind) > 0)
    return std::clamp(6 * static_cast<int>(data_.y.categories.size()), 60, 360);
  if (!data_.y.categories.empty())
    return std::clamp(34 * static_cast<int>(data_.y.categories.size()), 60, 600);
  return std::clamp(width * 2 / 3, 170, 360);
}

Plot::View ChartPlot::build() {
  const PlotStyle& style = plotStyle();
  Legend* legend =
      hasLegend() && style.paper.legend != PaperSetup::Legend::None ? new Legend(canvas(), style) : nullptr;
  QCPLayoutGrid* body = addBody(canvas(), style, style.title(data_.title),
                                style.footnote(data_.caption, data_.hint), {}, legend);
  QCPAxisRect* panel = makePanel(canvas(), style, data_.x, data_.y);
  body->addElement(0, 0, panel);
  if (legend) legend->placeBeside(*body, *panel);
  fillChart(*panel, legend, data_, plotStyle());
  const AxisSpan x = spanOf(data_, Qt::Horizontal);
  const AxisSpan y = spanOf(data_, Qt::Vertical);
  return {x.lowest, x.highest, y.lowest, y.highest, data_.logoAlphabet.has_value()};
}

Table ChartPlot::table() const {
  return tableOf(data_);
}

std::optional<ChartPlot::Point> ChartPlot::pointNear(QPoint pixel) const {
  const QPointF value = valueAt(pixel);
  // Only points between these corners can be within reach.
  const QPointF lowest = valueAt(pixel + QPointF(-kReach, kReach));
  const QPointF highest = valueAt(pixel + QPointF(kReach, -kReach));
  std::optional<Point> nearest;
  double least = HUGE_VAL;
  for (int place = 0; place < std::ssize(data_.series); ++place) {
    const ChartSeries& series = data_.series[place];
    const BarShape bar = barShapeOf(data_, place);
    for (int index = 0; index < std::ssize(series.y); ++index) {
      const double x = series.kind == ChartSeries::Kind::Spans
                           ? std::clamp(value.x(), series.low[index], series.high[index])
                           : series.x[index] + bar.offset;
      const double y = series.y[index];
      double distance = HUGE_VAL;
      if (data_.logoAlphabet) {  // a column's highest letter stands for it
        if (std::abs(value.x() - x) <= 0.5 && y > 0) distance = -y;
      } else if (hasBars(series)) {
        const bool isOnBar = std::abs(value.x() - x) <= bar.width / 2 && lowest.y() <= std::max(y, 0.0) &&
                             highest.y() >= std::min(y, 0.0);
        if (isOnBar) distance = kReach;
      } else if (x >= lowest.x() && x <= highest.x() && y >= lowest.y() && y <= highest.y()) {
        distance = QLineF(pixelOf({x, y}), pixel).length();
      }
      if (distance < least) {
        least = distance;
        nearest = {place, index};
      }
    }
  }
  return nearest;
}

QString ChartPlot::readOutAt(QPoint pixel) const {
  if (panelAt(pixel) < 0 || data_.series.empty()) return {};
  const std::optional<Point> point = pointNear(pixel);
  if (!point) return readOutOn(data_.x, valueAt(pixel).x()) + '\n' + readOutOn(data_.y, valueAt(pixel).y());
  const ChartSeries& series = data_.series[point->series];
  const int index = point->index;
  QStringList lines{toQt(series.name), toQt(series.nameOfPoint(index)), readOutOn(data_.x, series.x[index]),
                    readOutOn(data_.y, series.y[index])};
  if (index < std::ssize(series.low) && index < std::ssize(series.high))
    lines << tr("Interval: %1 to %2").arg(numberText(series.low[index]), numberText(series.high[index]));
  lines.removeAll(QString());
  return lines.join('\n');
}

void ChartPlot::clickAt(QPoint pixel) {
  if (panelAt(pixel) < 0) return;
  const QPointF value = valueAt(pixel);
  if (const std::optional<Point> point = pointNear(pixel)) emit pointClicked(point->series, point->index);
  emit clicked(value.x(), value.y());
}

int ChartPlot::draggableGuideAt(QPoint pixel) const {
  for (int place = 0; place < std::ssize(data_.guides); ++place) {
    const ChartGuide& guide = data_.guides[place];
    const QPointF apart = pixelOf({guide.value, guide.value}) - pixel;
    const double distance = std::abs(guide.kind == ChartGuide::Kind::Vertical ? apart.x() : apart.y());
    if (guide.draggable && distance <= kGuideReach) return place;
  }
  return -1;
}

void ChartPlot::mousePressEvent(QMouseEvent* event) {
  draggedGuide_ = event->button() == Qt::LeftButton ? draggableGuideAt(event->pos()) : -1;
  if (draggedGuide_ < 0) Plot::mousePressEvent(event);
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event) {
  if (draggedGuide_ < 0 || draggedGuide_ >= std::ssize(data_.guides)) {
    setCursor(draggableGuideAt(event->pos()) < 0 ? Qt::ArrowCursor : Qt::OpenHandCursor);
    return Plot::mouseMoveEvent(event);
  }
  const QRect area = canvas().axisRect()->rect();
  const QPointF at = valueAt(QPoint(std::clamp(event->pos().x(), area.left(), area.right()),
                                    std::clamp(event->pos().y(), area.top(), area.bottom())));
  const double value = data_.guides[draggedGuide_].kind == ChartGuide::Kind::Vertical ? at.x() : at.y();
  moveGuide(draggedGuide_, value);
  emit guideDragged(draggedGuide_, value);
}

void ChartPlot::mouseReleaseEvent(QMouseEvent* event) {
  draggedGuide_ = -1;
  Plot::mouseReleaseEvent(event);
}

}  // namespace logodds
