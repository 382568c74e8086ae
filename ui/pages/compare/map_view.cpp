#include "ui/pages/compare/map_view.h"

#include <QLabel>

#include "core/matrix/matrix_library.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

MapView::MapView(Workspace& workspace)
    : document_(workspace.document),
      mapping_(workspace.jobs),
      chart_(new ChartPlot("matrix-map", tr("Map of matrices"))),
      heading_(headingLabel({})),
      nearest_(new TableView("nearest-matrices", tr("Nearest matrices"))) {
  QLabel* hint =
      quietLabel(tr("Click a point, or double-click a row, to compare with it. Zoom in for more names."));
  fillWith(this, splitter(Qt::Horizontal, {{chart_, 7}, {stacked({heading_, nearest_, hint}), 3}}));
  connect(chart_, &ChartPlot::pointClicked, this, [this](int series, int point) {
    emit secondChosen(chart_->data().series[series].labels[point].text());
  });
  connect(nearest_, &TableView::rowActivated, this,
          [this](int row) { emit secondChosen(nearest_->table().text(row, 0)); });
}

void MapView::showComparison(const CompareFigures& figures) {
  first_ = figures.first().name;
  second_ = figures.second().name;
  std::vector<SubstitutionMatrix> given(document_.study().matrices.begin(), document_.study().matrices.end());
  std::erase_if(given,
                [&](const auto& matrix) { return !matrix.alphabet.goesWith(figures.first().alphabet); });
  const bool isMissing = !findNamed(given, first_) && std::ranges::count(builtInMatrixNames(), first_) == 0;
  if (isMissing) given.push_back(figures.first());
  if (map_ && given == mapped_) {
    mapping_.cancel();
    return showMap();
  }
  mapping_.run(
      tr("Mapping the matrices"), Lane::Interactive, [given](Progress&) { return MatrixMap(given); },
      [this, given](MatrixMap map) {
        mapped_ = given;
        map_ = std::move(map);
        showMap();
      });
}

void MapView::showMap() {
  const std::vector<MatrixMap::Place>& places = map_->places();
  const auto chosen = static_cast<size_t>(findNamed(places, first_) - places.data());
  chart_->setData(matrixMapChart(*map_, chosen));
  heading_->setText(tr("Nearest to %1").arg(toQt(first_)));
  Table table{
      .columns = {{tr("Matrix")},
                  {tr("Distance"), tr("The root mean square difference of the scores, in bits"), 3, 'f'}}};
  for (const MatrixMap::Neighbour& neighbour : map_->neighboursOf(chosen)) {
    if (places[neighbour.place].name == second_) table.boldRows.insert(table.rows.size());
    table.rows.push_back({toQt(places[neighbour.place].name), neighbour.distance});
  }
  nearest_->setTable(std::move(table));
}

}  // namespace logodds
