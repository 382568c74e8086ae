#include "core/report/figure.h"

#include <algorithm>

#include "core/report/table.h"

namespace logodds {

Table tableOf(const ChartData& chart) {
  const auto any = [&](auto test) { return std::ranges::any_of(chart.series, test); };
  const bool hasNames =
      any([](const ChartSeries& series) { return series.labels.size() + series.tips.size() > 0; });
  const bool hasIntervals = any([](const ChartSeries& series) { return !series.low.empty(); });
  const auto cellOn = [](const ChartAxis& axis, double value) {
    return axis.categories.empty() ? Cell(value) : Cell(axis.categoryAt(value));
  };
  Table table{.columns = {{Message::tr("Series")}, {chart.x.title}, {chart.y.title}}};
  if (hasIntervals) table.columns.insert(table.columns.end(), {{Message::tr("Low")}, {Message::tr("High")}});
  if (hasNames) table.columns.emplace_back(Message::tr("Label"));
  for (const ChartSeries& series : chart.series) {
    for (size_t index = 0; index < series.y.size(); ++index) {
      Table::Row row{series.name, cellOn(chart.x, series.x.empty() ? index : series.x[index]),
                     cellOn(chart.y, series.y[index])};
      if (hasIntervals)
        for (const auto* ends : {&series.low, &series.high})
          row.push_back(index < ends->size() ? (*ends)[index] : Cell());
      if (hasNames) row.emplace_back(series.nameOfPoint(index));
      table.rows.push_back(std::move(row));
    }
  }
  return table;
}

Table tableOf(const HeatmapData& map) {
  const bool hasPanels = !map.panels.empty();
  Table table;
  if (hasPanels) table.columns.emplace_back(map.title);
  table.columns.emplace_back(map.rowTitle);
  table.columns.insert(table.columns.end(), map.columns.begin(), map.columns.end());
  if (map.cells.empty()) return table;
  for (int panel = 0; panel < map.panelCount(); ++panel) {
    for (int row = 0; row < map.rowCount(); ++row) {
      Table::Row& cells = table.rows.emplace_back();
      if (hasPanels) cells.emplace_back(map.panels[panel]);
      cells.emplace_back(map.rows[row]);
      for (int column = 0; column < map.columnCount(); ++column)
        cells.emplace_back(map.at(row, column, panel).value);
    }
  }
  return table;
}

}  // namespace logodds
