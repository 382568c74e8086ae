#pragma once

#include <Qt>

#include "core/report/chart.h"

// Where the parts of a chart go, in the data's coordinates.
namespace logodds {

struct AxisSpan {
  double lowest = 0;
  double highest = 1;
};

bool hasBars(const ChartSeries& series);
/// Whether the axis has a place for this value.
bool canShow(const ChartAxis& axis, double value);

/// Holds all the data with a little room to spare, unless the axis fixes its ends.
AxisSpan spanOf(const ChartData& data, Qt::Orientation orientation);

/// How a series' bars stand about their x. Both are 0 for other kinds.
struct BarShape {
  double offset = 0;
  double width = 0;
};
BarShape barShapeOf(const ChartData& data, size_t series);

}  // namespace logodds
