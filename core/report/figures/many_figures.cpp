#include "core/report/figures/many_figures.h"

#include <algorithm>
#include <cmath>

#include "core/matrix/matrix_facts.h"
#include "core/report/figures/compare_figures.h"

namespace logodds {

namespace {

/// With marks, which the caption explains.
void namePanels(HeatmapData& map, std::span<const SubstitutionMatrix> matrices) {
  std::vector<MatrixKind> kinds;
  bool hasUnknownUnit = false;
  map.panels.clear();
  for (const SubstitutionMatrix& matrix : matrices) {
    kinds.push_back(kindOf(matrix));
    const bool isUnknown = kinds.back() == MatrixKind::Scores && !knownScale(matrix);
    hasUnknownUnit |= isUnknown;
    map.panels.emplace_back(markedName(matrix.name, kinds.back()) + (isUnknown ? " *" : ""));
  }
  map.caption =
      joinPhrases({marksOfKinds(kinds),
                   hasUnknownUnit ? Message::tr("* Of unknown unit, and scaled by the spread of its scores.")
                                  : Message()},
                  " ");
}

}  // namespace

std::string markedName(const std::string& name, MatrixKind kind) {
  return name + (kind == MatrixKind::Distances ? " †" : kind == MatrixKind::Similarities ? " ‡" : "");
}

Phrase marksOfKinds(std::span<const MatrixKind> kinds) {
  Phrases marks;
  if (std::ranges::count(kinds, MatrixKind::Distances) > 0)
    marks.emplace_back(Message::tr("† Distances, turned into scores."));
  if (std::ranges::count(kinds, MatrixKind::Similarities) > 0)
    marks.emplace_back(Message::tr("‡ Similarities, turned into scores."));
  return joinPhrases(marks, " ");
}

HeatmapData correlationHeatmap(const MatrixTree& matrices) {
  constexpr size_t kMostWithNumbers = 40;
  const LikenessTree& tree = matrices.tree;
  HeatmapData map{.title = Message::tr("Correlation of the scores of %1 matrices").with(tree.leafCount()),
                  .valueTitle = Message::tr("Correlation"),
                  .colours = HeatmapData::Colours::Sequential,
                  .caption = marksOfKinds(matrices.kinds),
                  .hint = Message::tr("Click a cell to open the pair. Scroll to zoom in.")};
  for (const size_t leaf : tree.order())
    map.rows.emplace_back(markedName(matrices.names[leaf], matrices.kinds[leaf]));
  map.columns = map.rows;
  map.makeCells();
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.rowCount(); ++column) {
      HeatmapCell& cell = map.at(row, column);
      cell.value = tree.correlation(tree.order()[row], tree.order()[column]).value_or(NAN);
      if (row != column && tree.leafCount() <= kMostWithNumbers) cell.text = plainNumber(cell.value, 2);
    }
  }
  const std::vector<double> places = tree.positions();
  const double top = tree.nodes().back().height;
  const auto depthOf = [&](size_t node) { return top > 0 ? tree.nodes()[node].height / top : 0; };
  for (size_t node = tree.leafCount(); node < tree.nodes().size(); ++node)
    for (const size_t branch : {tree.nodes()[node].left, tree.nodes()[node].right})
      map.tree.push_back({places[branch], depthOf(branch), places[node], depthOf(node)});
  return map;
}

HeatmapData smallMultiples(std::span<const SubstitutionMatrix> matrices, std::string_view residues) {
  const Alphabet alphabet = matrices.front().alphabet;
  HeatmapData map{.title = Message::tr("Scores on one scale"),
                  .rowTitle = Message::tr("Residue"),
                  .columnTitle = Message::tr("Residue"),
                  .valueTitle = Message::tr("Score (%1)").with(unitLabel(1)),
                  .rows = letterLabels(residues),
                  .columns = letterLabels(residues),
                  .groups = groupsAlong(alphabet, residues),
                  .hint = Message::tr("Click a panel to compare the first matrix with it.")};
  for (const SubstitutionMatrix& matrix : matrices) {
    const ResidueSquare bits = scoresInBits(asScores(matrix));
    for (const char row : residues)
      for (const char column : residues)
        map.cells.push_back({bits[alphabet.codeOf(row)][alphabet.codeOf(column)]});
  }
  namePanels(map, matrices);
  return map;
}

HeatmapData differencesFrom(const SubstitutionMatrix& first, std::span<const SubstitutionMatrix> matrices,
                            ComparisonOptions options, const std::string& residues) {
  std::vector<SubstitutionMatrix> others;
  others.reserve(matrices.size());
  std::ranges::transform(matrices, std::back_inserter(others), asScores);
  HeatmapData map = CompareFigures(asScores(first), std::move(others), options, residues).differences();
  namePanels(map, matrices);
  const bool hasFlips = std::ranges::count(map.cells, HeatmapCell::Mark::Corner, &HeatmapCell::mark) > 0;
  map.caption = joinPhrases(
      {kindNote(first), unknownUnitNote(asScores(first)), map.caption,
       hasFlips ? Message::tr("◥ marks a rounding flip: most of the difference comes from rounding.")
                : Message()},
      " ");
  return map;
}

HeatmapData somePanels(const HeatmapData& map, int first, int count) {
  if (count >= map.panelCount()) return map;
  count = std::min(count, map.panelCount() - first);
  HeatmapData part = map;
  const auto [lowest, highest] = std::ranges::minmax_element(map.cells, {}, &HeatmapCell::value);
  part.lowest = map.lowest.value_or(lowest->value);
  part.highest = map.highest.value_or(highest->value);
  const ptrdiff_t size = map.rowCount() * map.columnCount();
  part.panels.assign(map.panels.begin() + first, map.panels.begin() + first + count);
  part.cells.assign(map.cells.begin() + first * size, map.cells.begin() + (first + count) * size);
  if (map.describe)
    part.describe = [whole = std::move(part.describe), first](int row, int column, int panel) {
      return whole(row, column, first + panel);
    };
  return part;
}

}  // namespace logodds
