#pragma once

#include <memory>
#include <variant>

#include "core/study/document/study.h"
#include "core/study/run/result_store.h"
#include "ui/plots/chart_data.h"
#include "ui/plots/heatmap_data.h"

namespace logodds {

class Plot;

/// A figure of a study's report, as plain values that any thread may make.
struct Figure {
  QString name;  ///< for its files, without an extension
  QString caption;
  std::variant<ChartData, HeatmapData> data;
  std::string benchmark;  ///< the name of the benchmark that it is about, if any
};

/// On the GUI thread. It need not be shown to be exported.
std::unique_ptr<Plot> makePlot(const Figure& figure);

/// Gives each series that stands for a matrix the colour which that has all through the study, or else a
/// free one.
ChartData inStudyColours(const Study& study, ChartData chart);

}  // namespace logodds
