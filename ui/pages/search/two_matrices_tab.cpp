#include "ui/pages/search/two_matrices_tab.h"

#include <QBoxLayout>
#include <QSplitter>

#include "core/matrix/score_table.h"
#include "ui/pages/common/hit_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/table_view.h"

namespace logodds {

TwoMatricesTab::TwoMatricesTab(Workspace& workspace)
    : SearchTab(workspace),
      matrixPicker_(described(new ItemPicker(workspace.document, StudyPart::Matrix), "secondMatrix",
                              tr("Second matrix"))),
      gaps_(described(new GapPicker, "secondGaps", tr("Its gaps"),
                      tr("A gap of length k costs the first number plus k times the second"))),
      table_(new TableView("pairedHits", tr("Hits under both matrices"))),
      chart_(new ChartPlot("pairedEvalues", tr("E-values under both matrices"))),
      hits_{new HitView("firstAlignment"), new HitView("secondAlignment")} {
  matrixPicker_->setName("PAM250");
  arrange({controlRow({matrixPicker_, gaps_, nullptr})},
          splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{table_, 5}, {chart_, 3}}), 5},
                                  {splitter(Qt::Horizontal, {{hits_[0], 1}, {hits_[1], 1}}), 3}}));
  connect(matrixPicker_, &ItemPicker::chosen, this, &TwoMatricesTab::search);
  connect(gaps_, &GapPicker::chosen, this, &TwoMatricesTab::search);
  connect(table_, &TableView::rowSelected, this, &TwoMatricesTab::showHit);
  connect(chart_, &ChartPlot::pointClicked, this, [this](int, int point) { table_->setCurrentRow(point); });
  connect(table_, &TableView::rowActivated, this,
          [this](int row) { emit queryRequested(found_.library->sequences[pairs_[row].subject]); });
  // The second matrix may be edited or removed on another page. Queued, so that the picker has followed.
  const auto noticeEdit = [this] {
    const auto matrix = this->workspace().document.matrix(matrixPicker_->name());
    if (found_.library && matrix && second_ != *matrix) search();
  };
  connect(
      &workspace.document, &Document::changed, this,
      [this, noticeEdit] { this->workspace().notes.attempt(noticeEdit); }, Qt::QueuedConnection);
}

void TwoMatricesTab::follow(const SearchInputs& /*before*/) {
  search();
}

void TwoMatricesTab::search() {
  const auto takeSecond = [this] {
    const SubstitutionMatrix matrix = workspace().document.matrix(matrixPicker_->name()).value();
    if (matrix.name != second_.name) gaps_->setGaps(defaultGaps(matrix));
    second_ = matrix;
  };
  if (!workspace().notes.attempt(takeSecond)) return;
  std::array<SearchInputs, 2> sides{inputs(), inputs()};
  sides[1].matrix = second_;
  sides[1].gaps = gaps_->gaps();
  compute(
      tr("Search with %1 under two matrices").arg(toQt(inputs().query.name)), searchLane(),
      [sides](const std::shared_ptr<const Library>& library, Progress& progress) {
        Found found{library, sides[0].query};
        for (size_t side = 0; side < sides.size(); ++side) {
          const auto& [source, query, matrix, gaps] = sides[side];
          found.names
              << QString("%1 %2/%3").arg(toQt(matrix.name), countText(gaps.open), countText(gaps.extend));
          found.scorings[side] = sides[side].scoring();
          found.results[side] = std::move(
              Searcher(library->sequences, found.scorings[side]).search({&query, 1}, {}, progress)[0]);
        }
        return found;
      },
      [this](Found found) {
        found_ = std::move(found);
        pairs_ = pairHits(found_.results);
        table_->setTable(HitFigures::pairTable(pairs_, found_.names, *found_.library));
        chart_->setData(HitFigures::pairChart(pairs_, found_.names, *found_.library));
        table_->setCurrentRow(firstRelative(pairs_, found_.query, *found_.library));
        showHit();
      });
}

void TwoMatricesTab::showHit() {
  const int row = table_->currentRow();
  for (int side = 0; side < std::ssize(hits_); ++side) {
    if (row < 0) {
      hits_[side]->showMessage(tr("No hit is selected."));
    } else if (const SearchHit* hit = pairs_[row].hits[side]) {
      hits_[side]->showPair(found_.query, found_.library->sequences[hit->subject], hit->alignment,
                            found_.scorings[side].table, found_.names[side]);
    } else {
      hits_[side]->showMessage(tr("%1 does not find this sequence.").arg(found_.names[side]));
    }
  }
}

}  // namespace logodds
