#include "ui/pages/search/two_matrices_tab.h"

#include <QSplitter>

#include <numbers>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"
#include "core/report/figures/hit_charts.h"
#include "core/report/figures/hit_tables.h"
#include "ui/pages/common/hit_view.h"
#include "ui/pages/common/scoring_picker.h"
#include "ui/pages/search/hit_answers.h"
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

/// Where the unit is unknown, lambda gives one.
double unitsPerBit(const SubstitutionMatrix& matrix) {
  const MatrixFacts facts = matrixFacts(matrix);
  return facts.scale.value_or(facts.lambda ? std::numbers::ln2 / *facts.lambda : 2);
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
      parts_(new ChartPlot("pairDifferences", tr("The residue pairs that make the difference"))),
      hits_{new HitView(workspace.jobs, "firstAlignment"), new HitView(workspace.jobs, "secondAlignment")} {
  second_->choose("PAM250");
  arrange(second_,
          splitter(Qt::Horizontal, {{splitter(Qt::Vertical, {{table_, 4}, {hits_[0], 3}, {hits_[1], 3}}), 3},
                                    {splitter(Qt::Vertical, {{chart_, 1}, {parts_, 1}}), 2}}));
  connect(&parting_, &LatestJob::slow, this, [this] { parts_->setData({}); });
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
        found->scales = {unitsPerBit(sides[0].matrix), unitsPerBit(sides[1].matrix)};
        const Phrases names{scoringName(sides[0]), scoringName(sides[1])};
        return std::tuple(found, hitPairTable(found->pairs, names, *library),
                          hitPairChart(found->pairs, names, *library));
      },
      [this](std::tuple<std::shared_ptr<Found>, Table, ChartData>&& result) {
        auto& [found, table, chart] = result;
        found_ = std::move(found);
        table_->setTable(std::move(table));
        chart_->setData(std::move(chart));
        setAnswer(HitAnswers::pairAnswer(found_->pairs,
                                         {scoringName(found_->sides[0]), scoringName(found_->sides[1])}));
        table_->setCurrentRow(
            firstRelative(found_->pairs, found_->sides[0].query, found_->library->sequences));
        showHit();
      });
}

void TwoMatricesTab::showHit() {
  const int row = table_->currentRow();
  if (row < 0) {
    parting_.cancel();
    parts_->setData({});
    for (HitView* hit : hits_) hit->showMessage(tr("No hit is selected."));
    return;
  }
  const HitPair& pair = found_->pairs[row];
  for (size_t index = 0; index < hits_.size(); ++index) {
    const SearchInputs& side = found_->sides[index];
    hits_[index]->alignPair(
        side.query, found_->library->sequences[pair.subject], side.scoring(), AlignmentMode::Local,
        pair.ranks[index] > 0 ? scoringName(side) : tr("%1, which misses it").arg(scoringName(side)));
  }
  showParts(pair);
}

/// Of the alignment under the matrix that finds the hit better.
void TwoMatricesTab::showParts(const HitPair& pair) {
  const size_t better = pair.ranks[0] == 0 || (pair.ranks[1] > 0 && pair.evalues[1] < pair.evalues[0]);
  parting_.run(
      parts_->accessibleName(), Lane::Interactive,
      [found = found_, subject = pair.subject, better](Progress& progress) {
        const std::array scorings{found->sides[0].scoring(), found->sides[1].scoring()};
        const SearchHit& hit = *std::ranges::find(found->results[better].hits, subject, &SearchHit::subject);
        const std::string query =
            (hit.isReverse ? onOtherStrand(found->sides[0].query) : found->sides[0].query).residues;
        const std::string& residues = found->library->sequences[subject].residues;
        const PairAlignment alignment =
            alignLetters(query, residues, scorings[better], AlignmentMode::Local, progress);
        return scorePartsChart(
            scoreParts(alignedPair(alignment, query, residues), scorings, found->scales),
            {scoringName(found->sides[0]).toStdString(), scoringName(found->sides[1]).toStdString()}, better);
      },
      [this](ChartData chart) { parts_->setData(std::move(chart)); });
}

}  // namespace logodds
