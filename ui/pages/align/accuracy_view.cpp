#include "ui/pages/align/accuracy_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

#include "core/report/accuracy_tables.h"
#include "core/report/figures/accuracy_figures.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/document.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

void refill(QComboBox& box, const QStringList& items, const QString& chosen) {
  box.clear();
  box.addItems(items);
  box.setCurrentText(chosen);
}

}  // namespace

SummarisedAccuracy::SummarisedAccuracy(AccuracyResults measured) : results(std::move(measured)) {
  for (const GapChoice choice : {GapChoice::OneSetting, GapChoice::AsPublished}) {
    auto& [summaries, wins, ranking, pairs] = byChoice.emplace_back();
    summaries = summariseAccuracy(results, choice);
    const std::vector<AccuracyPair> compared = accuracyPairs(summaries);
    wins = winsTable(summaries, compared);
    ranking = accuracyRankingTable(results.name, summaries, choice).withoutFirstColumn();
    pairs = accuracyPairsTable(results.name, compared, choice).withoutFirstColumn();
    for (size_t row = 0; row < compared.size(); ++row)
      if (compared[row].comparison.q.isDecided()) pairs.boldRows.insert(row);
  }
}

AccuracyView::AccuracyView(const Document& document)
    : document_(document),
      source_(described(new QComboBox, "shownReferences", tr("Results for"),
                        tr("The reference alignments whose results are shown."))),
      choice_(
          described(new QComboBox, "gapChoice", tr("Judge each matrix at"),
                    tr("Each matrix at the one setting with its highest mean Q, or each set at its own best "
                       "setting, as in the PFASUM paper. The second takes the reference to find, so no user "
                       "could reach its Q."))),
      pair_{described(new QComboBox, "pairA", tr("Matrix A"),
                      tr("The matrix on the scatter plot's vertical axis.")),
            described(new QComboBox, "pairB", tr("Matrix B"),
                      tr("The matrix on the scatter plot's horizontal axis."))},
      inputs_(controlColumn({source_, choice_, controlPair(pair_[0], pair_[1])})),
      means_(new ChartPlot("meanQ", tr("Mean Q by matrix"))),
      grid_(new HeatmapPlot("qOverGaps", tr("Mean Q over the gap costs"))),
      scatter_(new ChartPlot("setAgainstSet", tr("Q of each set with two matrices"))),
      wins_(new TableView("wins", tr("How often one matrix is at least as good as another"))),
      ranking_(new TableView("ranking", tr("Mean accuracy by matrix"))),
      pairs_(new TableView("differences", tr("Paired differences in mean Q"))),
      sets_(new TableView("sets", tr("Accuracy on each set"))) {
  choice_->addItems({tr("Its best gap costs"), tr("The best for each set, as published")});
  const auto explained = [](TableView* table, const QString& legend) {
    return stacked({quietLabel(legend), table});
  };
  addWidget(splitter(
      Qt::Vertical,
      {{means_, 3},
       {explained(ranking_,
                  tr("Q is the share of residue pairs that are right, and TC that of whole columns.")),
        2}}));
  addWidget(grid_);
  addWidget(
      splitter(Qt::Horizontal,
               {{scatter_, 1}, {explained(sets_, tr("Double-click a set to see its alignments.")), 1}}));
  addWidget(splitter(
      Qt::Vertical,
      {{explained(pairs_,
                  tr("Mean Q of A less that of B, with its paired 95% interval. Bold ones exclude 0.")),
        1},
       {explained(
            wins_,
            tr("% of sets on which the column's matrix is at least as good as the row's (and better).")),
        1}}));

  for (QComboBox* box : {source_, choice_})
    connect(box, &QComboBox::activated, this, &AccuracyView::showSource);
  const auto nameOf = [this](size_t side) { return pair_[side]->currentText().toStdString(); };
  for (QComboBox* box : pair_)
    connect(box, &QComboBox::activated, this, [this, nameOf] { choosePair(nameOf(0), nameOf(1)); });
  connect(means_, &ChartPlot::pointClicked, this, [this, nameOf](int matrix) {
    const std::string& name = summaries()[matrix].matrix;
    choosePair(name, nameOf(name == nameOf(1) ? 0 : 1));
  });
  connect(pairs_, &TableView::rowSelected, this,
          [this](int row) { choosePair(pairs_->table().text(row, 0), pairs_->table().text(row, 1)); });
  connect(scatter_, &ChartPlot::pointClicked, this, [this](int, int set) { openSet(set); });
  connect(this, &QStackedWidget::currentChanged, this, &AccuracyView::showSets);
  connect(sets_, &TableView::rowActivated, this, &AccuracyView::openSet);
}

QStringList AccuracyView::titles() {
  return {tr("Ranking"), tr("Gap costs"), tr("Set by set"), tr("Is it chance?")};
}

void AccuracyView::setResults(std::vector<SummarisedAccuracy> results) {
  results_ = std::move(results);
  QStringList names;
  for (const SummarisedAccuracy& source : results_) names << toQt(source.results.name);
  refill(*source_, names, source_->currentText());
  showSource();
}

const SummarisedAccuracy& AccuracyView::current() const {
  return results_[source_->currentIndex()];
}

const SummarisedAccuracy::Standings& AccuracyView::standings() const {
  return current().byChoice[choice_->currentIndex()];
}

void AccuracyView::showSource() {
  Names ranked;
  for (const AccuracySummary* summary : byFallingQ(summaries())) ranked.push_back(summary->matrix);
  const auto [mine, rival] = matchOfInterest(document_.study(), ranked);
  QStringList names;
  for (const AccuracySummary& summary : summaries()) names << toQt(summary.matrix);
  for (size_t side = 0; side < 2; ++side) {
    refill(*pair_[side], names, toQt(ranked[std::min(side == 0 ? mine : rival, ranked.size() - 1)]));
    if (pickedPair_) pair_[side]->setCurrentText(toQt((*pickedPair_)[side]));
  }
  emit answered(answerOn(document_.study(), current().results.name, summaries()));
  means_->setData(inStudyColours(document_.study(), meanQChart(summaries())));
  wins_->setTable(standings().wins);
  ranking_->setTable(standings().ranking);
  pairs_->setTable(standings().pairs);
  showPair();
}

void AccuracyView::showPair() {
  const AccuracyResults& results = current().results;
  const int a = pair_[0]->currentIndex();
  const int b = pair_[1]->currentIndex();
  std::vector<MatrixAccuracy> both{results.matrices[a]};
  if (b != a) both.push_back(results.matrices[b]);
  grid_->setData(qOverGapsHeatmap(both));
  ChartData scatter = setAgainstSetChart(results.sets, summaries()[a], summaries()[b]);
  scatter.caption = tr("Each point is a set.");
  scatter.hint = tr("Click one to see its alignments.");
  scatter_->setData(std::move(scatter));
  showSets();
}

// Only on its own tab, as there may be many thousands.
void AccuracyView::showSets() {
  if (results_.empty() || !sets_->isVisibleTo(this)) return;
  sets_->setTable(setAgainstSetTable(current().results.sets, summaries()[pair_[0]->currentIndex()],
                                     summaries()[pair_[1]->currentIndex()]));
}

void AccuracyView::choosePair(const std::string& a, const std::string& b) {
  pickedPair_ = {a, b};
  for (size_t side = 0; side < 2; ++side) pair_[side]->setCurrentText(toQt((*pickedPair_)[side]));
  showPair();
}

void AccuracyView::openSet(int set) {
  ScoringChoices choices;
  for (size_t side = 0; side < 2; ++side) {
    const AccuracySummary& summary = summaries()[pair_[side]->currentIndex()];
    choices[side] = {summary.matrix, summary.gapsOfSet[set]};
  }
  emit setChosen(current().results.name, set, choices);
}

Answer AccuracyView::answerOn(const Study& study, const std::string& references,
                              std::span<const AccuracySummary> summaries) {
  const QString overall = toQt(accuracyVerdict(references, summaries));
  if (summaries.size() < 2 || summaries.front().sets.size() < 2) return {overall};
  const auto ranked = byFallingQ(summaries);
  Names names;
  for (const AccuracySummary* summary : ranked) names.push_back(summary->matrix);
  const auto [mine, rival] = matchOfInterest(study, names);
  const AccuracyComparison found = compareAccuracy(*ranked[mine], *ranked[rival]);
  const bool isAhead = found.q.finding == Finding::FirstBetter;
  const QString sentence =
      found.q.finding > Finding::Level ? tr("These references cannot tell whether %1 aligns better than %2.")
      : !found.q.isDecided() ? tr("%1 and %2 align about equally well: the difference may be chance.")
      : isAhead              ? tr("%1 aligns better than %2.")
                             : tr("%1 aligns worse than %2.");
  const QString figures = tr("They get %1% and %2% of the reference's residue pairs right (mean Q).")
                              .arg(numberText(100 * ranked[mine]->mean.q, 1, 'f'),
                                   numberText(100 * ranked[rival]->mean.q, 1, 'f'));
  return {sentence.arg(toQt(names[mine]), toQt(names[rival])), figures + ' ' + overall,
          isAhead ? Answer::Tone::Good : Answer::Tone::Plain};
}

}  // namespace logodds
