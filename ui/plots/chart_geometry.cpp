#include "ui/plots/chart_geometry.h"

#include <cmath>

namespace logodds {
namespace {

/// Distances on the axis are even in this.
double linearised(const ChartAxis& axis, double value) {
  return axis.logarithmic ? std::log10(value) : value;
}

/// The linearised extremes of everything that is drawn along one axis.
AxisSpan extremesOf(const ChartData& data, bool isX) {
  const ChartAxis& axis = isX ? data.x : data.y;
  AxisSpan span{HUGE_VAL, -HUGE_VAL};
  const auto include = [&](double value) {
    if (!canShow(axis, value)) return;
    span.lowest = std::min(span.lowest, linearised(axis, value));
    span.highest = std::max(span.highest, linearised(axis, value));
  };
  for (size_t place = 0; place < data.series.size(); ++place) {
    const ChartSeries& series = data.series[place];
    const double reach = isX ? barShapeOf(data, place).width / 2 : 0;
    for (const double value : isX ? series.x : series.y) {
      include(value - reach);
      include(value + reach);
    }
    if (series.intervalsAlongX == isX) {
      std::ranges::for_each(series.low, include);
      std::ranges::for_each(series.high, include);
    }
    if (!isX && hasBars(series)) include(0);
  }
  for (const ChartGuide& guide : data.guides)
    if (guide.kind == (isX ? ChartGuide::Kind::Vertical : ChartGuide::Kind::Horizontal)) include(guide.value);
  if (axis.lowest) include(*axis.lowest);
  if (axis.highest) include(*axis.highest);
  return span.lowest <= span.highest ? span : AxisSpan{};
}

}  // namespace

bool hasBars(const ChartSeries& series) {
  return series.kind == ChartSeries::Kind::Bars || series.kind == ChartSeries::Kind::Histogram;
}

bool canShow(const ChartAxis& axis, double value) {
  return std::isfinite(value) && (!axis.logarithmic || value > 0);
}

AxisSpan spanOf(const ChartData& data, Qt::Orientation orientation) {
  const bool isX = orientation == Qt::Horizontal;
  const ChartAxis& axis = isX ? data.x : data.y;
  if (!axis.categories.empty()) return {-0.6, axis.categories.size() - 0.4};
  AxisSpan span = extremesOf(data, isX);
  const bool standsOnZero =
      !isX && span.lowest == 0 && !axis.logarithmic && std::ranges::any_of(data.series, hasBars);
  const bool hasLabels =
      std::ranges::any_of(data.series, [](const auto& series) { return !series.labels.empty(); });
  const double size = span.highest - span.lowest;
  const double aroundLoneValue = axis.logarithmic || span.lowest == 0 ? 0.5 : std::abs(span.lowest) / 10;
  const double spare = size > 0 ? size * (hasLabels ? 0.08 : 0.04) : aroundLoneValue;
  span = {standsOnZero ? 0 : span.lowest - spare, span.highest + spare};
  if (axis.logarithmic) span = {std::pow(10, span.lowest), std::pow(10, span.highest)};
  return {axis.lowest.value_or(span.lowest), axis.highest.value_or(span.highest)};
}

BarShape barShapeOf(const ChartData& data, size_t series) {
  const ChartSeries& own = data.series[series];
  if (!hasBars(own)) return {};
  double pitch = HUGE_VAL;
  for (size_t index = 1; index < own.x.size(); ++index)
    if (own.x[index] != own.x[index - 1]) pitch = std::min(pitch, std::abs(own.x[index] - own.x[index - 1]));
  if (std::isinf(pitch) || !data.x.categories.empty()) pitch = 1;
  if (own.kind == ChartSeries::Kind::Histogram) return {0, pitch};
  const auto countBars = [&](size_t end) {
    return static_cast<double>(std::ranges::count(data.series.begin(), data.series.begin() + end,
                                                  ChartSeries::Kind::Bars, &ChartSeries::kind));
  };
  const double count = countBars(data.series.size());
  const double width = 0.8 * pitch / count;
  return {(countBars(series) - (count - 1) / 2) * width, width};
}

}  // namespace logodds
