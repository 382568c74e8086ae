#include "core/report/figures/residue_figures.h"

#include <cmath>

namespace logodds {
namespace {

/// None has the ink, which is the cut's.
int colourOfGroup(size_t group) {
  return static_cast<int>(group + group / (kSeriesColourCount - 1));
}

Phrase residueAxisTitle(const Message& which, const ResidueAxis& axis) {
  const Message share = which.with(numberMessage(100 * axis.share, 0));
  if (!axis.follows) return share;
  return Message::tr("%1 (%2, r=%3)").with(share, axis.follows->title, numberMessage(axis.correlation, 2));
}

}  // namespace

ChartData residueMapChart(const SubstitutionMatrix& matrix, const std::vector<std::string>& groups) {
  const std::array<ResidueAxis, 2> axes = residueMap(matrix);
  ChartData chart{.title = Message::tr("The residues in %1").with(matrix.name),
                  .x = {.title = residueAxisTitle(Message::tr("First eigenvector, %1%"), axes[0])},
                  .y = {.title = residueAxisTitle(Message::tr("Second eigenvector, %1%"), axes[1])},
                  .hasLegend = false};
  for (const std::string& group : groups) {
    ChartSeries series{.name = group,
                       .kind = ChartSeries::Kind::Points,
                       .labels = letterLabels(group),
                       .colour = colourOfGroup(chart.series.size()),
                       .emphasised = true};
    for (const char residue : group) {
      series.x.push_back(axes[0].places[matrix.alphabet.codeOf(residue)]);
      series.y.push_back(axes[1].places[matrix.alphabet.codeOf(residue)]);
    }
    chart.series.push_back(std::move(series));
  }
  return chart;
}

ChartData residueTreeChart(const ResidueTree& residues, int groups) {
  const LikenessTree& tree = residues.tree;
  const double cut = tree.heightFor(groups);
  ChartData chart{.title = Message::tr("The residues' tree, cut into %1 groups").with(groups),
                  .x = {.categories = letterLabels(residues.order())},
                  .y = {.title = Message::tr("1 − correlation of rows"), .lowest = 0},
                  .guides = {{.kind = ChartGuide::Kind::Horizontal, .value = cut, .draggable = true}},
                  .hasLegend = false};
  for (int group = 0; group < groups; ++group)
    chart.series.push_back({.colour = colourOfGroup(group) % kSeriesColourCount});
  chart.series.push_back({.colour = kNeutralColour});
  const auto draw = [&](size_t series, double fromX, double fromY, double toX, double toY) {
    chart.series[series].x.insert(chart.series[series].x.end(), {fromX, toX, toX});
    chart.series[series].y.insert(chart.series[series].y.end(), {fromY, toY, NAN});
  };
  const std::vector<size_t> groupOf = tree.cut(groups);
  const std::vector<double> places = tree.positions();
  const size_t trunk = groups, firstOfTrunk = 2 * tree.leafCount() - groups;
  const auto seriesOf = [&](size_t node) {
    return node < firstOfTrunk ? groupOf[tree.nodes()[node].leaves[0]] : trunk;
  };
  for (size_t node = tree.leafCount(); node < tree.nodes().size(); ++node) {
    const LikenessTree::Node& join = tree.nodes()[node];
    draw(seriesOf(node), places[join.left], join.height, places[join.right], join.height);
    for (const size_t branch : {join.left, join.right})
      draw(seriesOf(branch), places[branch], tree.nodes()[branch].height, places[branch], join.height);
  }
  return chart;
}

HeatmapData groupHeatmap(const SubstitutionMatrix& reduced, const std::vector<std::string>& groups) {
  std::string leaders;
  for (const std::string& group : groups) leaders += group.front();
  HeatmapData map = scoreHeatmap(reduced, leaders);
  map.rowTitle = map.columnTitle = Message::tr("Group");
  map.rows = phrasesOf(groups);
  // The rows spell the groups out, for which the columns have no room.
  for (size_t column = 0; column < groups.size(); ++column)
    if (groups[column].size() > 1) map.columns[column] = leaders.substr(column, 1) + "…";
  return map;
}

}  // namespace logodds
