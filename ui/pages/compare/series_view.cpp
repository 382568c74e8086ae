#include "ui/pages/compare/series_view.h"

#include <QComboBox>

#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

SeriesView::SeriesView(Workspace& workspace)
    : document_(workspace.document),
      making_(workspace.jobs),
      source_(described(new QComboBox, "scoreSeries", tr("Series"),
                        tr("A published family, a model at growing distances, or your alignments at every "
                           "threshold"))),
      cells_(new HeatmapPlot("series-cells", tr("The cell to follow"))),
      course_(new ChartPlot("cell-along-series", tr("The cell's score along the series"))),
      frame_(new EmptyState(course_)) {
  fillWith(this, splitter(Qt::Horizontal, {{cells_, 1}, {frame_, 1}}));
  connect(source_, &QComboBox::currentIndexChanged, this, [this] {
    isSourceChosen_ = true;
    emit changed();
  });
  connect(cells_, &HeatmapPlot::cellClicked, this, [this](int row, int column) {
    pair_ = {residues_[row], residues_[column]};
    emit changed();
  });
  connect(course_, &ChartPlot::pointClicked, this, [this](int series, int point) {
    if (const Phrase name = course_->data().series[series].nameOfPoint(point); !name.empty())
      emit secondChosen(name.text());
  });
  // A title may now stand for other data.
  connect(&document_, &Document::changed, this, [this] { asked_.clear(); });
  connect(&making_, &LatestJob::interrupted, this, [this] {
    frame_->showMessage(tr("The series was not finished."), tr("Try Again"), [this] {
      asked_.clear();
      emit changed();
    });
  });
}

QWidget* SeriesView::input() const {
  return source_;
}

void SeriesView::showComparison(const CompareFigures& figures) {
  const Alphabet alphabet = figures.first().alphabet;
  residues_ = figures.residues();
  const bool hasPair = !pair_.empty() && pair_.find_first_not_of(residues_) == std::string::npos;
  const std::string pair = hasPair ? pair_ : figures.comparison().pairs.front().name();
  HeatmapData differences = figures.differences();
  differences.hint = Message::tr("Click a cell to follow it.");
  cells_->setData(std::move(differences));
  cells_->selectCell(static_cast<int>(residues_.find(pair[0])), static_cast<int>(residues_.find(pair[1])));

  setAnswer({});
  const std::vector<SeriesSource> sources =
      seriesFor(document_.study(), document_.matrix(figures.first().name).value());
  QStringList titles;
  for (const SeriesSource& source : sources) titles << toQt(source.title);
  setChoices(source_, titles);
  if (sources.empty()) {
    making_.cancel();
    asked_.clear();
    return frame_->showMessage(
        tr("No series is known in this alphabet. Derive a matrix or a model on the Build page."));
  }
  if (const QSignalBlocker quiet(source_); !isSourceChosen_) source_->setCurrentIndex(0);
  if (std::exchange(asked_, source_->currentText()) != source_->currentText())
    makeSeries(sources[source_->currentIndex()]);
  if (!series_) return;
  const Code row = alphabet.codeOf(pair[0]), column = alphabet.codeOf(pair[1]);
  frame_->showContent();
  course_->setData(cellAlong(*series_, row, column, {figures.first(), figures.second()}));
  setAnswer({toQt(series_->course(alphabet, row, column)),
             tr("The dashed lines are its scores in the two matrices.")});
}

void SeriesView::makeSeries(const SeriesSource& source) {
  series_.reset();
  frame_->showMessage(tr("Working out the series…"));
  making_.run(
      tr("Working out the series"), Lane::Interactive, source.make,
      [this](ScoreSeries series) {
        series_ = std::move(series);
        emit changed();
      },
      [this](const QString& error) { frame_->showMessage(error); });
}

}  // namespace logodds
