#include "ui/pages/search/two_matrices_tab.h"

#include <QSplitter>

#include "core/matrix/score_table.h"
#include "ui/pages/common/hit_view.h"
#include "ui/pages/common/scoring_picker.h"
#include "ui/pages/search/hit_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

namespace {

/// "BLOSUM62 11/1"
QString scoringName(const SearchInputs& side) {
  return toQt(side.matrix.name + ' ' + gapsText(side.gaps));
}

}  // namespace

TwoMatricesTab::TwoMatricesTab(Workspace& workspace)
    : SearchTab(workspace),
      second_(new ScoringPicker(workspace,
                                described(new ItemPicker(workspace.document, StudyPart::Matrix),
                                          "secondMatrix", tr("Compared with")),
                                described(new GapPicker, "secondGaps", tr("Gap costs (open / extend)")))),
      table_(new TableView("pairedHits", tr("Hits under both matrices"))),
      chart_(new ChartPlot("pairedEvalues", tr("E-values under both matrices"))),
      hits_{new HitView(workspace.jobs, "firstAlignment"), new HitView(workspace.jobs, "secondAlignment")} {
  second_->choose("PAM250");
  arrange(second_, splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{table_, 2}, {chart_, 1}}), 5},
                                           {splitter(Qt::Horizontal, {{hits_[0], 1}, {hits_[1], 1}}), 3}}));
  connect(second_, &ScoringPicker::changed, this, &TwoMatricesTab::invalidate);
  connect(table_, &TableView::rowSelected, this, &TwoMatricesTab::showHit);
  connect(chart_, &ChartPlot::pointClicked, this, [this](int, int point) { table_->setCurrentRow(point); });
  connect(table_, &TableView::rowActivated, this,
          [this](int row) { emit queryRequested(found_->library->sequences[found_->pairs[row].subject]); });
}

void TwoMatricesTab::search() {
  second_->setAlphabet(inputs().source.alphabet, inputs().matrix.name);
  std::array<SearchInputs, 2> sides{inputs(), inputs()};
  sides[1].matrix = second_->matrix();
  sides[1].gaps = second_->gaps();
  compute(
      tr("Search with %1 under two matrices").arg(toQt(inputs().query.name)), searchLane(),
      [sides, before = found_](const std::shared_ptr<const Library>& library, Progress& progress) {
        const auto resultOf = [&](size_t side) {
          if (before && before->sides[side] == sides[side]) return before->results[side];
          return Searcher(library->sequences, sides[side].scoring(), sides[side].fit)
              .search({&sides[side].query, 1}, {.maxAlignedEvalue = -1}, progress)
              .front();
        };
        auto found = std::make_shared<Found>(Found{library, sides, {resultOf(0), resultOf(1)}});
        found->pairs = pairHits(found->results);
        const QStringList names{scoringName(sides[0]), scoringName(sides[1])};
        return std::tuple(found, HitFigures::pairTable(found->pairs, names, *library),
                          HitFigures::pairChart(found->pairs, names, *library));
      },
      [this](std::tuple<std::shared_ptr<Found>, Table, ChartData>&& result) {
        auto& [found, table, chart] = result;
        found_ = std::move(found);
        table_->setTable(std::move(table));
        chart_->setData(std::move(chart));
        setAnswer(HitFigures::pairAnswer(found_->pairs,
                                         {scoringName(found_->sides[0]), scoringName(found_->sides[1])}));
        table_->setCurrentRow(
            firstRelative(found_->pairs, found_->sides[0].query, found_->library->sequences));
        showHit();
      });
}

void TwoMatricesTab::showHit() {
  const int row = table_->currentRow();
  for (size_t index = 0; index < hits_.size(); ++index) {
    const SearchInputs& side = found_->sides[index];
    if (row < 0)
      hits_[index]->showMessage(tr("No hit is selected."));
    else if (found_->pairs[row].ranks[index] == 0)
      hits_[index]->showMessage(tr("%1 does not find this sequence.").arg(scoringName(side)));
    else
      hits_[index]->alignPair(side.query, found_->library->sequences[found_->pairs[row].subject],
                              side.scoring(), AlignmentMode::Local, scoringName(side));
  }
}

}  // namespace logodds
