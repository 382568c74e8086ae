#include "ui/pages/learn/grid.h"

#include "core/report/heatmap.h"
#include "ui/state/text.h"

namespace logodds {

QStringList countingLabels(size_t count) {
  QStringList labels;
  for (size_t number = 1; number <= count; ++number) labels << QString::number(number);
  return labels;
}

Grid letterGrid(const QString& title, const Alignment& rows) {
  QStringList names;
  for (size_t row = 0; row < rows.rowCount(); ++row) names << toQt(rows.rowName(row));
  Grid grid(title, names, countingLabels(rows.width()));
  for (size_t cell = 0; cell < grid.cells.size(); ++cell)
    grid.cells[cell].text = QLatin1Char(rows.cells()[cell]);
  return grid;
}

std::optional<int> clusterTint(const WorkedBlock& block, size_t row) {
  constexpr int kFirstClusterTint = 2;
  if (block.clusters().sizeAround(row) == 1) return std::nullopt;
  return kFirstClusterTint + block.clusters().clusterOf[row];
}

Grid clusterGrid(const QString& title, const WorkedBlock& block) {
  Grid grid = letterGrid(title, block.rows());
  for (size_t row = 0; row < block.rows().rowCount(); ++row)
    for (size_t column = 0; column < block.rows().width(); ++column)
      grid.at(row, column).tint = clusterTint(block, row);
  return grid;
}

Grid residueGrid(const QString& title, std::string_view residues,
                 const std::function<QString(ResiduePair)>& textOf) {
  Grid grid(title, toQt(letterLabels(residues)), toQt(letterLabels(residues)));
  for (size_t row = 0; row < residues.size(); ++row)
    for (size_t column = 0; column <= row; ++column)
      grid.at(row, column).text = textOf({codeOf(residues[column]), codeOf(residues[row])});
  return grid;
}

Grid countGrid(const QString& title, const WorkedBlock& block) {
  return residueGrid(title, block.residues(),
                     [&](ResiduePair pair) { return toQt(textOf(block.counts().count(pair))); });
}

Grid tableGrid(const QString& title, const WorkedAlignment& table, int filled) {
  Grid grid(title, QStringList(QString()) + toQt(letterLabels(table.subject())),
            QStringList(QString()) + toQt(letterLabels(table.query())));
  grid.hasArrows = true;
  for (int row = 0; row < grid.rows.size(); ++row) {
    for (int column = 0; column < grid.columns.size(); ++column) {
      const int number = table.numberOf({row, column});
      const int score = table.at({row, column});
      const bool isFreshStart = table.mode() == AlignmentMode::Local && score == 0;
      GridCell& cell = grid.at(row, column);
      cell.text = number <= filled ? countText(score) : QStringLiteral(" ");
      cell.faint = number == 0 || isFreshStart;
      if (cell.faint || number > filled) continue;
      for (const Candidate& candidate : table.candidates({row, column}))
        if (candidate.score == score) cell.arrows.push_back(candidate.step);
    }
  }
  return grid;
}

Grid tracedGrid(const QString& title, const WorkedAlignment& table, size_t steps) {
  Grid grid = tableGrid(title, table, table.cellCount());
  const std::vector<TableCell> path = table.path();
  for (const TableCell cell : std::span(path).first(std::min(steps, path.size() - 1) + 1))
    grid.at(cell.row, cell.column).tint = kInUseTint;
  return grid;
}

}  // namespace logodds
