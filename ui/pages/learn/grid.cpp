#include "ui/pages/learn/grid.h"

#include "core/report/heatmap.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

QStringList noLabels(size_t count) {
  return QStringList(static_cast<qsizetype>(count));
}

void writeAlignment(Grid& grid, size_t row, size_t column, const AlignedPair& pair, bool isColoured) {
  for (size_t place = 0; place < pair.length(); ++place) {
    const std::array letters{pair.queryRow[place], pair.subjectRow[place]};
    for (const size_t which : {0, 1}) {
      GridCell& cell = grid.at(row + which, column + place);
      cell.text = letters[which] == '-' ? QChar(0x2013) : QChar(letters[which]);
      if (isColoured && letters[0] == letters[1]) cell.tint = kInUseTint;
      cell.faint = !isColoured;
    }
  }
}

/// A line for each, such as "B–C".
QString changesAlong(const Ancestry& tree, Ancestry::Branch branch) {
  const std::string &upper = tree.nodes[branch.first].letters, &lower = tree.nodes[branch.second].letters;
  QStringList changes;
  for (size_t column = 0; column < upper.size(); ++column)
    if (upper[column] != lower[column])
      changes << QString(QChar(upper[column])) + QChar(0x2013) + lower[column];
  constexpr int kMostLines = 3;
  if (changes.size() > kMostLines) changes = changes.first(kMostLines - 1) << "…";
  return changes.join('\n');
}

}  // namespace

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

Grid wrappedGrid(const Alignment& rows) {
  const size_t width = std::clamp<size_t>(rows.width(), 1, 50);
  Grid grid({}, {}, noLabels(width));
  for (size_t start = 0; start < rows.width(); start += width) {
    if (start > 0) grid.rows << QString();
    for (size_t row = 0; row < rows.rowCount(); ++row) {
      grid.rows << toQt(rows.rowName(row));
      grid.cells.resize(grid.rows.size() * width);
      for (size_t column = start; column < std::min(rows.width(), start + width); ++column)
        grid.at(grid.rows.size() - 1, column - start).text = QLatin1Char(rows.row(row)[column]);
    }
  }
  return grid;
}

Grid pairGrid(const QString& title, std::string_view down, std::string_view across) {
  Grid grid(title, toQt(letterLabels(down)), toQt(letterLabels(across)));
  std::ranges::fill(grid.cells, GridCell{" "});
  return grid;
}

Grid treeGrid(const QString& title, const Ancestry& tree) {
  std::vector<TableCell> places(tree.nodes.size());
  int leaves = 0;
  for (size_t node = 0; node < places.size(); ++node) {
    if (node > 0) places[node].column = places[tree.nodes[node].parent].column + 2;
    if (tree.nodes[node].children.empty()) places[node].row = 1 + 2 * leaves++;
  }
  for (size_t node = places.size(); node-- > 0;)
    if (const std::vector<size_t>& children = tree.nodes[node].children; !children.empty())
      places[node].row = (places[children.front()].row + places[children.back()].row) / 2;
  // A root that is only a bend needs no room of its own.
  for (size_t node = 1; tree.isUnrooted() && node < places.size(); ++node) --places[node].column;

  Grid grid(title, noLabels(2 * leaves),
            noLabels(std::ranges::max(places, {}, &TableCell::column).column + 1));
  for (size_t node = tree.isUnrooted(); node < places.size(); ++node)
    grid.at(places[node].row, places[node].column) = {
        toQt(tree.nodes[node].letters),
        tree.nodes[node].isInferred ? std::optional(kChosenTint) : std::nullopt};
  if (tree.isUnrooted()) grid.links.push_back({places[0], places[1]});
  for (const Ancestry::Branch& branch : tree.branches())
    grid.links.push_back(
        {places[tree.nodes[branch.second].parent], places[branch.second], changesAlong(tree, branch)});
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
      grid.at(row, column).text = textOf({residues[column], residues[row]});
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
      const bool isFreshStart = table.isLocal() && score == 0;
      GridCell& cell = grid.at(row, column);
      cell.text = number <= filled ? countText(score) : QStringLiteral(" ");
      cell.faint = number == 0 || isFreshStart;
      if (number == 0 && !table.isLocal() && row + column > 0)
        cell.arrows = {row == 0 ? Step::QueryOnly : Step::SubjectOnly};
      if (cell.faint || number > filled) continue;
      for (const Candidate& candidate : table.candidates({row, column}))
        if (candidate.score == score) cell.arrows.push_back(candidate.step);
    }
  }
  return grid;
}

Grid tracedGrid(const QString& title, const WorkedAlignment& table) {
  Grid grid = tableGrid(title, table, table.cellCount());
  for (const TableCell cell : pathOf(table.alignments().front()))
    grid.at(cell.row, cell.column).tint = kInUseTint;
  return grid;
}

Grid growingGrid(const QString& title, const WorkedAlignment& table, const PairAlignment& alignment,
                 size_t columns) {
  Grid grid(title, noLabels(2), noLabels(alignment.steps.size()));
  std::ranges::fill(grid.cells, GridCell{" "});
  writeAlignment(grid, 0, alignment.steps.size() - columns,
                 alignedPair(tailOf(alignment, columns), table.query(), table.subject()), true);
  return grid;
}

Grid alignmentsGrid(const QString& title, const WorkedAlignment& table, size_t chosen) {
  const std::vector<PairAlignment>& all = table.alignments();
  size_t width = 0;
  for (const PairAlignment& alignment : all) width = std::max(width, alignment.steps.size());
  Grid grid(title, noLabels(kRowsForEachAlignment * all.size() - 1), noLabels(width));
  for (size_t index = 0; index < all.size(); ++index) {
    grid.rows[kRowsForEachAlignment * index] = QString::number(index + 1);
    writeAlignment(grid, kRowsForEachAlignment * index, 0,
                   alignedPair(all[index], table.query(), table.subject()), index == chosen);
  }
  return grid;
}

}  // namespace logodds
