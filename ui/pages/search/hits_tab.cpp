#include "ui/pages/search/hits_tab.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>

#include "core/search/statistics/z_histogram.h"
#include "ui/pages/common/hit_view.h"
#include "ui/pages/search/hit_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

HitsTab::HitsTab(Workspace& workspace)
    : SearchTab(workspace),
      maxEvalue_(described(new QComboBox, "maxEvalue", tr("List hits up to an E-value of"),
                           tr("About this many unrelated sequences will be listed by chance"))),
      mode_(described(new QComboBox, "alignmentMode", tr("Show the alignment"),
                      tr("Local aligns the parts that match best, as the search does; global aligns both "
                         "from end to end"))),

      table_(new TableView("hits", tr("Hits"))),
      histogram_(new ChartPlot("scoreHistogram", tr("Scores of the whole library"))),
      hit_(new HitView(workspace.jobs, "hitAlignment")) {
  for (const double evalue : {0.001, 0.1, 1.0, 10.0, 100.0}) maxEvalue_->addItem(numberText(evalue), evalue);
  maxEvalue_->setCurrentIndex(maxEvalue_->findData(10.0));
  mode_->addItems({tr("Local"), tr("Global")});
  auto* filter = described(new QLineEdit, "hitFilter", tr("Find among the hits"),
                           tr("Shows only the hits that contain this text"));
  filter->setClearButtonEnabled(true);
  arrange(controlColumn({maxEvalue_, filter, mode_}),
          splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{table_, 2}, {histogram_, 1}}), 5}, {hit_, 3}}));

  connect(maxEvalue_, &QComboBox::currentIndexChanged, this, &HitsTab::search);
  connect(mode_, &QComboBox::currentIndexChanged, this, &HitsTab::showHit);
  connect(filter, &QLineEdit::textChanged, table_, &TableView::setFilter);
  connect(table_, &TableView::rowSelected, this, &HitsTab::showHit);
  connect(table_, &TableView::rowActivated, this, [this](int row) {
    emit queryRequested(found_.library->sequences[found_.result.hits[row].subject]);
  });
}

void HitsTab::search() {
  const SearchOptions options{.maxEvalue = maxEvalue_->currentData().toDouble(), .keepAllScores = true};
  compute(
      tr("Search with %1").arg(toQt(inputs().query.name)), searchLane(),
      [inputs = inputs(), options](const std::shared_ptr<const Library>& library, Progress& progress) {
        Found found{library, inputs.query, inputs.scoring()};
        found.result = std::move(Searcher(library->sequences, found.scoring, inputs.fit)
                                     .search({&found.query, 1}, options, progress)[0]);
        Table table = HitFigures::hitTable(found.result, found.query, *library);
        ZHistogram histogram = histogramOf(found.result, library->sequences);
        return std::tuple(std::move(found), std::move(table), std::move(histogram));
      },
      [this](std::tuple<Found, Table, ZHistogram>&& result) {
        auto& [found, table, histogram] = result;
        found_ = std::move(found);
        table_->setTable(std::move(table));
        histogram_->setData(HitFigures::histogram(histogram));
        setAnswer(HitFigures::hitAnswer(found_.result, found_.query, *found_.library, inputs().matrix.name));
        table_->setCurrentRow(firstRelative(found_.result.hits, found_.query, found_.library->sequences));
        showHit();
      });
}

void HitsTab::showHit() {
  if (table_->currentRow() < 0) return hit_->showMessage(tr("No hit is selected."));
  const SearchHit& hit = found_.result.hits[table_->currentRow()];
  const Sequence& subject = found_.library->sequences[hit.subject];
  if (mode_->currentIndex() == 0 && hit.isReverse)
    return hit_->showReversePair(found_.query, subject, hit.alignment, found_.scoring.table);
  if (mode_->currentIndex() == 0)
    return hit_->showPair(found_.query, subject, hit.alignment, found_.scoring.table);
  hit_->alignPair(found_.query, subject, found_.scoring, AlignmentMode::Global);
}

}  // namespace logodds
