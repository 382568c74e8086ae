#pragma once

#include <map>
#include <memory>
#include <variant>

#include "core/study/result_store.h"
#include "core/study/study.h"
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

using FigureSource = std::function<std::vector<Figure>(const Study&, const ResultStore&, Progress&)>;

/// By their place in the report.
inline std::multimap<int, FigureSource>& figureSources() {
  static std::multimap<int, FigureSource> all;
  return all;
}

/// A page's file defines one of these to add its figures to the report. `order` is that of the page.
struct FigureRegistration {
  FigureRegistration(int order, FigureSource source) { figureSources().emplace(order, std::move(source)); }
};

}  // namespace logodds
