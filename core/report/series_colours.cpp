#include "core/report/series_colours.h"

#include <set>

#include "core/report/chart.h"
#include "core/study/document/study.h"

namespace logodds {

std::optional<int> colourPlaceOf(const Study& study, const std::string& matrix) {
  if (matrix == "BLOSUM62") return kSeriesColourCount - 1;
  int place = 0;
  for (const StudyMatrix& held : study.matrices) {
    if (held.name == matrix) return place % (kSeriesColourCount - 1);
    place += held.name != "BLOSUM62";
  }
  return std::nullopt;
}

ChartData inStudyColours(const Study& study, ChartData chart) {
  std::set<int> taken;
  std::vector<ChartSeries*> others;
  for (ChartSeries& series : chart.series) {
    if (series.matrix.empty()) continue;
    series.colour = colourPlaceOf(study, series.matrix);
    // Only series that the legend names need differ, as the others are named where they stand.
    if (!series.colour || (chart.hasLegend && !taken.insert(*series.colour).second))
      others.push_back(&series);
  }
  int free = 0;
  for (ChartSeries* series : others) {
    while (taken.contains(free)) ++free;
    series->colour = free++;
  }
  return chart;
}

}  // namespace logodds
