#include "ui/pages/compare/pairs_view.h"

#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

PairsView::PairsView()
    : heatmap_(new HeatmapPlot("difference", tr("Difference heatmap"))),

      table_(new TableView("differing-pairs", tr("Pairs that differ"))) {
  fillWith(this, splitter(Qt::Horizontal, {{heatmap_, 7}, {table_, 4}}));

  connect(table_, &TableView::rowSelected, this, [this](int row) {
    const auto placeOf = [this](char letter) { return static_cast<int>(residues_.find(letter)); };
    heatmap_->selectCell(placeOf(listed_[row].name()[0]), placeOf(listed_[row].name()[1]));
  });
  connect(heatmap_, &HeatmapPlot::cellClicked, this, [this](int row, int column) {
    const auto found = std::ranges::find_if(listed_, [&](const PairDifference& pair) {
      return std::ranges::is_permutation(pair.name(), std::array{residues_[row], residues_[column]});
    });
    const QSignalBlocker quiet(table_);
    table_->setCurrentRow(static_cast<int>(found - listed_.begin()));
  });
}

void PairsView::showComparison(const CompareFigures& figures) {
  const MatrixComparison& comparison = figures.comparison();
  residues_ = figures.residues();
  heatmap_->setData(figures.differences());
  heatmap_->selectCell(-1, -1);

  listed_.assign(comparison.pairs.begin(), comparison.pairs.begin() + comparison.different());
  const int decimals = comparison.isWhole() ? 0 : 2;
  Table table{.columns = {{tr("Pair")},
                          {tr("This"), toQt(figures.first().name), decimals, 'f'},
                          {tr("Other"), toQt(figures.second().name), decimals, 'f'},
                          {tr("Difference"), unitText(comparison.scale), decimals, 'f'}}};
  if (comparison.roundingFlips)
    table.columns.push_back(
        {tr("Unrounded"), tr("The difference before rounding. Rounding flips are dimmed."), 2, 'f'});
  for (const PairDifference& pair : listed_) {
    if (pair.isRoundingFlip()) table.dimmedRows.insert(table.rows.size());
    table.rows.push_back({pairLabel(pair), pair.first, pair.second, pair.difference()});
    if (pair.unroundedDifference) table.rows.back().emplace_back(*pair.unroundedDifference);
  }
  table_->setTable(std::move(table));
}

}  // namespace logodds
