#include "ui/plots/packed_panels.h"

#include <cmath>

namespace logodds {

PackedPanels::PackedPanels(const HeatmapData& whole) : map(whole), kept(whole.panelCount()) {
  if (whole.cells.empty()) return;
  const bool keepsAll = whole.panels.empty() || whole.rowTitle == whole.columnTitle;
  size_t mostRows = 1, mostColumns = 1;
  for (int panel = 0; panel < whole.panelCount(); ++panel) {
    std::vector<bool> hasRow(whole.rows.size(), keepsAll), hasColumn(whole.columns.size(), keepsAll);
    for (int row = 0; row < whole.rowCount() && !keepsAll; ++row)
      for (int column = 0; column < whole.columnCount(); ++column)
        if (const HeatmapCell& cell = whole.at(row, column, panel);
            !std::isnan(cell.value) || !cell.text.empty())
          hasRow[row] = hasColumn[column] = true;
    for (int row = 0; row < whole.rowCount(); ++row)
      if (hasRow[row]) kept[panel].rows.push_back(row);
    for (int column = 0; column < whole.columnCount(); ++column)
      if (hasColumn[column]) kept[panel].columns.push_back(column);
    mostRows = std::max(mostRows, kept[panel].rows.size());
    mostColumns = std::max(mostColumns, kept[panel].columns.size());
  }
  if (keepsAll) return;
  map.rows.resize(mostRows);
  map.columns.resize(mostColumns);
  map.makeCells();
  for (int panel = 0; panel < whole.panelCount(); ++panel)
    for (int row = 0; row < std::ssize(kept[panel].rows); ++row)
      for (int column = 0; column < std::ssize(kept[panel].columns); ++column)
        map.at(row, column, panel) = whole.at(kept[panel].rows[row], kept[panel].columns[column], panel);
}

}  // namespace logodds
