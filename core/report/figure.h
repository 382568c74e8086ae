#pragma once

#include <variant>

#include "core/report/chart.h"
#include "core/report/heatmap.h"

namespace logodds {

struct Table;

/// Plain values, which the window, PNG, SVG, PDF and CSV only render.
struct Figure {
  std::string name;  ///< for its files, without an extension
  Phrase caption;
  std::variant<ChartData, HeatmapData> data;
};

/// The numbers that a figure shows.
Table tableOf(const ChartData& chart);
Table tableOf(const HeatmapData& map);

}  // namespace logodds
