#include "ui/pages/compare/map_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include "core/matrix/matrix_library.h"
#include "core/report/figures/many_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

MapView::MapView(Workspace& workspace)
    : document_(workspace.document),
      mapping_(workspace.jobs),
      basis_(described(new QComboBox, "mapBasis", tr("Place by"),
                       tr("By shape, a matrix and any multiple of it lie at one place, so entropy no longer "
                          "leads the map."))),
      series_(described(new QWidget, "mapSeries", tr("Built-in series"))),
      chart_(new ChartPlot("matrix-map", tr("Map of matrices"))),
      heading_(headingLabel({})),
      nearest_(new TableView("nearest-matrices", tr("Nearest matrices"))) {
  basis_->addItems({tr("Scores in bits"), tr("Shape alone")});
  connect(basis_, &QComboBox::currentIndexChanged, this, &CompareView::changed);
  auto* grid = new QGridLayout(series_);
  grid->setContentsMargins({});
  for (const std::string& series : MatrixMap::series()) {
    const QString title = toQt(mapSeriesTitle(series));
    auto* box = described(new QCheckBox(title), "show" + toQt(series), title);
    box->setChecked(true);
    connect(box, &QCheckBox::toggled, this, &CompareView::changed);
    grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    shown_.push_back(box);
  }
  inputs_ = controlColumn({basis_, series_});
  QLabel* hint =
      quietLabel(tr("Click a point, or double-click a row, to compare with it. Zoom in for more names."));
  fillWith(this, splitter(Qt::Horizontal, {{chart_, 7}, {stacked({heading_, nearest_, hint}), 3}}));
  connect(chart_, &ChartPlot::pointClicked, this, [this](int series, int point) {
    emit secondChosen(chart_->data().series[series].tips[point].text());
  });
  connect(nearest_, &TableView::rowActivated, this,
          [this](int row) { emit secondChosen(std::string(neighbours_[row])); });
}

void MapView::showComparison(const CompareFigures& figures) {
  first_ = figures.first().name;
  second_ = figures.second().name;
  std::vector<SubstitutionMatrix> given(document_.study().matrices.begin(), document_.study().matrices.end());
  std::erase_if(given,
                [&](const auto& matrix) { return !matrix.alphabet.goesWith(figures.first().alphabet); });
  MapOptions options{.byShape = basis_->currentIndex() == 1};
  series_->setEnabled(figures.first().alphabet.isProtein());
  for (size_t series = 0; series < shown_.size(); ++series)
    if (series_->isEnabled() && !shown_[series]->isChecked())
      options.hidden.push_back(MatrixMap::series()[series]);
  const bool isShownAnyway = std::ranges::count(builtInMatrixNames(), first_) > 0 && options.hidden.empty();
  if (!findNamed(given, first_) && !isShownAnyway) given.push_back(figures.first());
  if (map_ && given == mapped_ && options == map_->options()) {
    mapping_.cancel();
    return showMap();
  }
  setAnswer({});
  mapping_.run(
      tr("Mapping the matrices"), Lane::Interactive,
      [given, options](Progress&) { return MatrixMap(given, options); },
      [this, given](MatrixMap map) {
        mapped_ = given;
        map_ = std::move(map);
        emit changed();
      });
}

void MapView::showMap() {
  const std::vector<MatrixMap::Place>& places = map_->places();
  const auto chosen = static_cast<size_t>(findNamed(places, first_) - places.data());
  chart_->setData(matrixMapChart(*map_, chosen));
  heading_->setText(tr("Nearest to %1").arg(toQt(first_)));
  Table table{
      .columns = {{tr("Matrix")},
                  {tr("Distance"),
                   map_->options().byShape ? tr("The root of 2 − 2 × correlation")
                                           : tr("The root mean square difference of the scores, in bits"),
                   3, 'f'}}};
  neighbours_.clear();
  for (const MatrixMap::Neighbour& neighbour : map_->neighboursOf(chosen)) {
    const MatrixMap::Place& place = places[neighbour.place];
    neighbours_.push_back(place.name);
    if (place.name == second_) table.boldRows.insert(table.rows.size());
    table.rows.push_back({markedName(place.name, place.kind), neighbour.distance});
  }
  setAnswer(table.rows.empty()
                ? Answer()
                : Answer{tr("Of these %1 matrices, %2 is nearest to %3.")
                             .arg(countText(places.size()), toQt(neighbours_.front()), toQt(first_)),
                         tr("The map shows %1% of how they differ; the distances in the table are exact.")
                             .arg(numberText(100 * (map_->explained()[0] + map_->explained()[1]), 0, 'f'))});
  nearest_->setTable(std::move(table));
}

}  // namespace logodds
