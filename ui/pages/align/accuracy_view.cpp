#include "ui/pages/align/accuracy_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include "core/study/accuracy_tables.h"
#include "ui/pages/align/accuracy_figures.h"
#include "ui/pages/common/least_height.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/report_table.h"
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

/// The page names the reference source once, above the tables.
Table withoutSource(const ReportTable& report) {
  Table table = tableOf(report);
  table.columns.erase(table.columns.begin());
  for (Table::Row& row : table.rows) row.erase(row.begin());
  return table;
}

}  // namespace

SummarisedAccuracy::SummarisedAccuracy(AccuracyResults measured, const BootstrapOptions& bootstrap,
                                       Progress& progress)
    : results(std::move(measured)) {
  for (const GapChoice choice : {GapChoice::OneSetting, GapChoice::AsPublished}) {
    auto& [summaries, wins, ranking, pairs] = byChoice.emplace_back();
    summaries = summariseAccuracy(results, choice, bootstrap, progress);
    const std::vector<AccuracyPair> compared = accuracyPairs(summaries);
    wins = AccuracyFigures::wins(summaries, compared);
    ranking = withoutSource(accuracyRankingTable(results.name, summaries, choice));
    pairs = withoutSource(accuracyPairsTable(results.name, compared, choice));
    for (size_t row = 0; row < compared.size(); ++row)
      if (compared[row].comparison.q.isDecided()) pairs.boldRows.insert(row);
  }
}

AccuracyView::AccuracyView()
    : source_(described(new QComboBox, "shownReferences", tr("Show"),
                        tr("The reference alignments whose results are shown."))),
      choice_(
          described(new QComboBox, "gapChoice", tr("Gap costs"),
                    tr("Each matrix at the one setting with its highest mean Q, or each set at its own best "
                       "setting, as in the PFASUM paper. The second takes the reference to find, so no user "
                       "could reach its Q."))),
      pair_{described(new QComboBox, "pairA", tr("A"), tr("The matrix on the scatter plot's vertical axis.")),
            described(new QComboBox, "pairB", tr("B"),
                      tr("The matrix on the scatter plot's horizontal axis."))},
      verdict_(plainLabel({}, "verdict")),
      means_(new ChartPlot("meanQ", tr("Mean Q by matrix"))),
      grid_(new HeatmapPlot("qOverGaps", tr("Mean Q over the gap costs"))),
      scatter_(new ChartPlot("setAgainstSet", tr("Q of each set with two matrices"))),
      wins_(new TableView("wins", tr("How often one matrix is at least as good as another"))),
      ranking_(new TableView("ranking", tr("Mean accuracy by matrix"))),
      pairs_(new TableView("differences", tr("Paired differences in mean Q"))),
      sets_(new TableView("sets", tr("Accuracy on each set"))) {
  choice_->addItems({tr("Best single setting"), tr("Best for each set, as published")});
  auto* tables = described(new QTabWidget, "tables", tr("Tables"));
  const auto addTable = [&](TableView* table, const QString& title, const QString& legend) {
    auto* holder = new QWidget;
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(plainLabel(legend));
    layout->addWidget(table, 1);
    tables->addTab(holder, title);
  };
  addTable(wins_, tr("Wins"),
           tr("% of sets on which the column's matrix is at least as good as the row's (and better)."));
  addTable(pairs_, tr("Differences"),
           tr("Mean Q of A less that of B, with its paired 95% interval. Bold ones exclude 0."));
  addTable(ranking_, tr("Means"),
           tr("Q is the share of residue pairs that are right, and TC that of whole columns."));
  addTable(sets_, tr("Sets"), tr("Double-click a set to see its alignments."));

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(controlRow({source_, choice_, pair_[0], pair_[1], nullptr}));
  layout->addWidget(verdict_);
  QSplitter* views = splitter(Qt::Horizontal, {{splitter(Qt::Vertical, {{means_, 4}, {scatter_, 5}}), 2},
                                               {splitter(Qt::Vertical, {{grid_, 4}, {tables, 5}}), 3}});
  keepFromScrolling(*views);
  layout->addWidget(views, 1);

  for (QComboBox* box : {source_, choice_, pair_[0], pair_[1]})
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  for (QComboBox* box : {source_, choice_})
    connect(box, &QComboBox::activated, this, &AccuracyView::showSource);
  const auto nameOf = [this](size_t side) { return pair_[side]->currentText().toStdString(); };
  for (QComboBox* box : pair_)
    connect(box, &QComboBox::activated, this, [this, nameOf] { choosePair(nameOf(0), nameOf(1)); });
  connect(means_, &ChartPlot::pointClicked, this, [this, nameOf](int, int matrix) {
    const std::string& name = summaries()[matrix].matrix;
    choosePair(name, nameOf(name == nameOf(1) ? 0 : 1));
  });
  connect(pairs_, &TableView::rowSelected, this, [this](int row) {
    const Table::Row& cells = pairs_->table().rows[row];
    choosePair(cells[0].toString().toStdString(), cells[1].toString().toStdString());
  });
  connect(scatter_, &ChartPlot::pointClicked, this, [this](int, int set) { openSet(set); });
  connect(tables, &QTabWidget::currentChanged, this, &AccuracyView::showSets);
  connect(sets_, &TableView::rowActivated, this, &AccuracyView::openSet);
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
  const auto ranked = byFallingQ(summaries());
  QStringList names;
  for (const AccuracySummary& summary : summaries()) names << toQt(summary.matrix);
  for (size_t side = 0; side < 2; ++side) {
    refill(*pair_[side], names, toQt(ranked[std::min(side, ranked.size() - 1)]->matrix));
    if (pickedPair_) pair_[side]->setCurrentText(toQt((*pickedPair_)[side]));
  }
  verdict_->setText(toQt(accuracyVerdict(current().results.name, summaries())));
  means_->setData(AccuracyFigures::meanByMatrix(summaries()));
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
  grid_->setData(AccuracyFigures::overGaps(both));
  ChartData scatter = AccuracyFigures::setAgainstSet(results.sets, summaries()[a], summaries()[b]);
  scatter.caption = tr("Each point is a set. Click one to see its alignments.");
  scatter_->setData(std::move(scatter));
  showSets();
}

// Only on its own tab, as there may be many thousands.
void AccuracyView::showSets() {
  if (!sets_->isVisibleTo(this)) return;
  sets_->setTable(AccuracyFigures::sets(current().results.sets, summaries()[pair_[0]->currentIndex()],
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

}  // namespace logodds
