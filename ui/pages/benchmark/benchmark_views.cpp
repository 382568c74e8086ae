#include "ui/pages/benchmark/benchmark_views.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

#include "ui/pages/benchmark/benchmark_plots.h"
#include "ui/pages/benchmark/captioned_table.h"
#include "ui/pages/benchmark/difference_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/report_table.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

QWidget* headed(QLayout* head, QWidget* body) {
  auto* pane = new QWidget;
  auto* column = new QVBoxLayout(pane);
  column->addLayout(head);
  column->addWidget(body, 1);
  return pane;
}

SearchResults onlyLibrary(const SearchResults& results, const LibraryResult& library) {
  return {results.benchmark, results.contenders, {library}};
}

/// Without the column that names the library, as the tab's corner does that.
ReportTable withoutLibraryColumn(ReportTable table) {
  table.columns.erase(table.columns.begin());
  for (auto& row : table.rows) row.erase(row.begin());
  return table;
}

}  // namespace

BenchmarkViews::BenchmarkViews(Workspace& workspace)
    : document_(workspace.document),
      library_(
          described(new QComboBox, "shownLibrary", tr("Library"), tr("The library whose results are shown"))),
      headline_(plainLabel({}, "headline")),
      curves_(new ChartPlot("coverage", tr("Errors per query against coverage"))),
      ranking_(new ChartPlot("best-coverage", tr("Best coverage by matrix"))),
      best_(new TableView("best-settings", tr("Best settings"))),
      gapMatrix_(described(new QComboBox, "gapMatrix", tr("Show"))),
      gapGrid_(new HeatmapPlot("gap-grid", tr("Coverage over the gap grid"))),
      thresholds_(new ChartPlot("thresholds", tr("Coverage against clustering threshold"))),
      differences_(new DifferenceView(workspace)),
      libraries_(new HeatmapPlot("by-library", tr("Best coverage by matrix and library"))),
      comparisons_(new CaptionedTable(workspace.jobs, "comparisons", tr("Paired comparisons"), tr("Pairs"))),
      shares_(new CaptionedTable(workspace.jobs, "shares", tr("At least as good"), tr("Ties by"))),
      published_(new CaptionedTable(workspace.jobs, "published", tr("Published and measured"), tr("Table"))) {
  setObjectName("views");
  setAccessibleName(tr("Results"));
  const auto add = [&](QWidget* content, const QString& title) {
    addTab(panes_.emplace_back(new EmptyState(content)), title);
  };
  add(headed(
          controlRow({headline_}),
          splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{curves_, 1}, {ranking_, 1}}), 7}, {best_, 3}})),
      tr("Coverage"));
  add(headed(controlRow({gapMatrix_, nullptr}), gapGrid_), tr("Gap grid"));
  add(thresholds_, tr("Thresholds"));
  add(comparisons_, tr("Significance"));
  add(differences_, tr("Why does A beat B?"));
  add(splitter(Qt::Horizontal, {{libraries_, 1}, {shares_, 1}}), tr("All libraries"));
  add(published_, tr("Published"));
  setChoices(comparisons_->choice(), {tr("All, or with the best if there are many"), tr("All")});
  setChoices(shares_->choice(), {tr("The verdicts"), tr("Z as published")});
  comparisons_->view()->setToolTip(plainTip(tr("Double-click a row to see why they differ.")));
  headline_->setToolTip(
      plainTip(tr("Coverage is the share of related pairs that a search finds before it makes too many "
                  "errors. Numbers such as 11/1 after a matrix are its gap opening and extension costs.")));
  setCornerWidget(library_);
  setTabVisible(Published, false);

  connect(this, &QTabWidget::currentChanged, this, &BenchmarkViews::showCurrent);
  for (QComboBox* box :
       {library_, gapMatrix_, comparisons_->choice(), shares_->choice(), published_->choice()})
    connect(box, &QComboBox::currentIndexChanged, this, &BenchmarkViews::showCurrent);
  connect(best_, &TableView::rowSelected, this, [this](int row) {
    chosen_ = results().contenders[library().sweeps[row].contender].title().text();
    curves_->setData(BenchmarkPlots(results()).curves(library(), chosenContender()));
  });
  connect(comparisons_->view(), &TableView::rowActivated, this, [this](int row) {
    const Table::Row pair = comparisons_->view()->table().rows[row];
    setCurrentIndex(Why);
    differences_->choose(pair[0].toString(), pair[1].toString());
  });
  connect(libraries_, &HeatmapPlot::cellClicked, this, [this](int, int column) {
    const QSignalBlocker quiet(library_);
    library_->setCurrentIndex(column);
  });
}

void BenchmarkViews::setResults(const SnapshotPointer& snapshot) {
  snapshot_ = snapshot;
  QStringList names;
  for (const LibraryResult& result : results().libraries) names << toQt(result.library->name());
  setChoices(library_, names);
  library_->setVisible(names.size() > 1);
  const bool hasPublished = !snapshot->published.tables.empty();
  const bool opensOnPublished =
      hasPublished && !isTabVisible(Published) && document_.study().libraries.empty();
  if (!hasPublished && currentIndex() == Published) setCurrentIndex(Overview);
  setTabVisible(Published, hasPublished);
  if (opensOnPublished) setCurrentIndex(Published);  // the other tabs have nothing to show
  showCurrent();
}

const LibraryResult& BenchmarkViews::library() const {
  return results().libraries[library_->currentIndex()];
}

std::optional<size_t> BenchmarkViews::chosenContender() const {
  for (size_t place = 0; place < results().contenders.size(); ++place)
    if (results().contenders[place].title().text() == chosen_) return place;
  return std::nullopt;
}

void BenchmarkViews::showCurrent() {
  if (!snapshot_) return;
  const int tab = currentIndex();
  if (document_.study().libraries.empty() && tab != Published)
    return panes_[tab]->showMessage(tr("This benchmark needs a library of labelled sequences to search."),
                                    tr("Add a Library…"), [this] { emit libraryWanted(); });
  if (results().libraries.empty() && tab != Published)
    return panes_[tab]->showMessage(
        tr("Choose libraries, matrices and gap costs above, then press Run. Plots fill "
           "in as the searches finish."));
  if ((tab == Comparisons || tab == Why) && library().sweeps.size() < 2)
    return panes_[tab]->showMessage(tr("A comparison needs the results of two matrices. Choose them above."));
  panes_[tab]->showContent();
  constexpr std::array kShow{&BenchmarkViews::showOverview,   &BenchmarkViews::showGaps,
                             &BenchmarkViews::showThresholds, &BenchmarkViews::showComparisons,
                             &BenchmarkViews::showWhy,        &BenchmarkViews::showLibraries,
                             &BenchmarkViews::showPublished};
  (this->*kShow[tab])();
}

void BenchmarkViews::showOverview() {
  const BenchmarkPlots plots(results());
  headline_->setText(toQt(headlineOf(results(), library())));
  curves_->setData(plots.curves(library(), chosenContender()));
  ranking_->setData(plots.ranking(library()));
  Table table = tableOf(withoutLibraryColumn(bestSettingsTable(onlyLibrary(results(), library()))));
  table.boldRows.insert(&library().leader() - library().sweeps.data());
  best_->setTable(std::move(table));
  const QSignalBlocker quiet(best_);
  if (const SweepResult* sweep = library().sweepOf(chosenContender().value_or(SIZE_MAX)))
    best_->setCurrentRow(static_cast<int>(sweep - library().sweeps.data()));
}

void BenchmarkViews::showGaps() {
  const BenchmarkPlots plots(results());
  if (!plots.hasGapGrid())
    return panes_[Gaps]->showMessage(
        tr("Choose a grid of gap costs above to see how coverage depends on them."));
  QStringList choices{tr("The best matrices")};
  for (const Contender& contender : results().contenders)
    if (contender.matrix) choices << toQt(contender.title());
  setChoices(gapMatrix_, choices);
  const int index = gapMatrix_->currentIndex();
  gapGrid_->setData(plots.gapGrid(library(), index > 0 ? std::optional<size_t>(index - 1) : std::nullopt));
}

void BenchmarkViews::showThresholds() {
  thresholds_->setData(BenchmarkPlots(results()).thresholds(library()));
  if (thresholds_->data().series.empty())
    panes_[Thresholds]->showMessage(
        tr("This plot needs the results of one method at several clustering thresholds."),
        tr("Add a Range of Thresholds…"), [this] { emit thresholdsWanted(); });
}

void BenchmarkViews::showComparisons() {
  const Pairs pairs = comparisons_->choice()->currentIndex() == 0 ? Pairs::Readable : Pairs::All;
  comparisons_->setTable([snapshot = snapshot_, shown = &library(), pairs] {
    return withoutLibraryColumn(comparisonsTable(onlyLibrary(snapshot->results, *shown), pairs));
  });
}

void BenchmarkViews::showWhy() {
  differences_->setResults(snapshot_, library());
}

void BenchmarkViews::showLibraries() {
  if (results().libraries.size() < 2)
    return panes_[Libraries]->showMessage(
        tr("With results for several libraries, this shows on how many of them one matrix is at least as "
           "good as another. Choose them above, or add one that is cut down by identity."));
  libraries_->setData(BenchmarkPlots(results()).libraries());
  shares_->setTable(
      [snapshot = snapshot_, test = static_cast<SignificanceTest>(shares_->choice()->currentIndex())] {
        return sharesTable(snapshot->results, test, Pairs::Readable);
      });
}

void BenchmarkViews::showPublished() {
  const ReportSection& section = snapshot_->published;
  if (section.tables.empty()) return;
  QStringList titles;
  for (const ReportTable& table : section.tables) titles << toQt(table.title);
  setChoices(published_->choice(), titles);
  ReportTable table = section.tables[published_->choice()->currentIndex()];
  QStringList lines;
  for (const Message& paragraph : section.paragraphs) lines << toQt(paragraph);
  table.caption = Message::literal((lines << toQt(table.caption)).join('\n').toStdString());
  published_->setTable([table] { return table; });
}

}  // namespace logodds
