#include "ui/pages/benchmark/benchmark_views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSplitter>
#include <QVBoxLayout>

#include <cmath>

#include "core/report/figures/search_figures.h"
#include "core/study/run/search_tasks.h"
#include "ui/pages/benchmark/benchmark_answer.h"
#include "ui/pages/benchmark/captioned_table.h"
#include "ui/pages/benchmark/difference_view.h"
#include "ui/pages/benchmark/errors_view.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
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

/// Open and extend as "11/1", in one column.
Table withGapsJoined(Table table) {
  const auto open = std::ranges::find(table.columns, "open", &Table::Column::key) - table.columns.begin();
  for (size_t row = 0; row < table.rows.size(); ++row)
    if (!std::isnan(table.rows[row][open].number()))
      table.rows[row][open] = table.text(row, open) + '/' + table.text(row, open + 1);
  table.columns[open].title = Message::tr("Gaps");
  return table;
}

/// The page names the library once. What only a specialist asks for, such as `hidden`, is left out until they
/// do.
Table forThePage(Table table, const SearchBenchmark& benchmark, bool allStatistics,
                 std::set<std::string_view> hidden = {}) {
  if (!allStatistics) {
    hidden.insert({"held_out", "on_edge", "true_hits", "settings", "estimated", "not_local", "overlapping",
                   "difference", "z_paired", "z_published", "sensitivity_by_query", "superfamilies"});
    hidden.insert(kNormalisationWords.begin(), kNormalisationWords.end());
  }
  const std::string_view measure = kNormalisationWords[static_cast<size_t>(benchmark.normalisation)];
  hidden.erase(measure);
  hidden.insert("library");
  for (ptrdiff_t place = std::ssize(table.columns); place-- > 0;) {
    Table::Column& column = table.columns[place];
    if (!allStatistics && column.key == measure) column.title = Message::tr("Coverage");
    if (!hidden.contains(column.key)) continue;
    table.columns.erase(table.columns.begin() + place);
    for (auto& row : table.rows) row.erase(row.begin() + place);
  }
  return table;
}

}  // namespace

BenchmarkViews::BenchmarkViews(Workspace& workspace)
    : document_(workspace.document),
      library_(described(new QComboBox, "shownLibrary", tr("Results for"),
                         tr("The library whose results are shown"))),
      libraryInput_(controlColumn({library_})),
      allStatistics_(described(new QCheckBox(tr("Show all statistics")), "allStatistics", {},
                               tr("Adds the other measures of coverage, and the papers' Z, to the tables"))),
      curves_(new ChartPlot("coverage", tr("Errors per query against coverage"))),
      measure_(described(
          new QComboBox, "rankBy", tr("Rank by"),
          tr("Coverage counts the relatives above one cut for all queries. Sensitivity counts those "
             "above each query's own first error, and tells matrices apart more often."))),
      ranking_(new ChartPlot("best-coverage", tr("Best coverage by matrix"))),
      best_(new TableView("best-settings", tr("Best settings"))),
      gapMatrix_(described(new QComboBox, "gapMatrix", tr("Show"))),
      gapGrid_(new HeatmapPlot("gap-grid", tr("Coverage over the gap grid"))),
      thresholds_(new ChartPlot("thresholds", tr("Coverage against clustering threshold"))),
      distances_(new ChartPlot("distances", tr("Coverage against a model's distance"))),
      differences_(new DifferenceView(workspace)),
      errors_(new ErrorsView(workspace)),
      libraries_(new HeatmapPlot("by-library", tr("Best coverage by matrix and library"))),
      comparisons_(new CaptionedTable(workspace.jobs, "comparisons", tr("Paired comparisons"), tr("Pairs"))),
      shares_(new CaptionedTable(workspace.jobs, "shares", tr("At least as good"), tr("Ties by"))),
      published_(new CaptionedTable(workspace.jobs, "published", tr("Published and measured"), tr("Table"))) {
  setObjectName("views");
  setAccessibleName(tr("Results"));
  const auto add = [&](QWidget* content, const QString& title) {
    addTab(panes_.emplace_back(new EmptyState(content)), title);
  };
  add(splitter(Qt::Horizontal, {{curves_, 4}, {splitter(Qt::Vertical, {{ranking_, 3}, {best_, 2}}), 5}}),
      tr("Ranking"));
  add(headed(controlRow({gapMatrix_, nullptr}), gapGrid_), tr("Gap costs"));
  add(stacked({thresholds_, distances_}), tr("Ranges"));
  add(comparisons_, tr("Is it chance?"));
  add(differences_, tr("Why?"));
  add(errors_, tr("Errors"));
  add(splitter(Qt::Horizontal, {{libraries_, 1}, {shares_, 1}}), tr("All libraries"));
  add(published_, tr("Published"));
  setChoices(comparisons_->choice(), {tr("All, or with the best if there are many"), tr("All")});
  setChoices(shares_->choice(), {tr("The verdicts"), tr("Z as published")});
  setChoices(measure_, {tr("Coverage"), tr("Sensitivity")});
  libraryInput_->hide();
  QWidget* measureInput = controlColumn({measure_});
  inputs_ = controlColumn({libraryInput_, measureInput, allStatistics_});
  connect(this, &QTabWidget::currentChanged, measureInput,
          [=](int tab) { measureInput->setVisible(tab == Overview); });
  // Another study starts at its ranking.
  connect(&workspace.document, &Document::replaced, this, [this] {
    snapshot_.reset();
    setCurrentIndex(Overview);
  });
  setTabVisible(Published, false);

  connect(this, &QTabWidget::currentChanged, this, &BenchmarkViews::showCurrent);
  connect(allStatistics_, &QCheckBox::toggled, this, &BenchmarkViews::showCurrent);
  for (QComboBox* box :
       {library_, measure_, gapMatrix_, comparisons_->choice(), shares_->choice(), published_->choice()})
    connect(box, &QComboBox::currentIndexChanged, this, &BenchmarkViews::showCurrent);
  connect(best_, &TableView::rowSelected, this, [this](int row) {
    chosen_ = results().contenders[rankedSweeps()[row]->contender].title().text();
    showCurves();
  });
  connect(comparisons_->view(), &TableView::rowActivated, this, [this](int row) {
    const Table::Row pair = comparisons_->view()->table().rows[row];
    setCurrentIndex(Why);
    differences_->choose(toQt(*pair[0].words()), toQt(*pair[1].words()));
  });
  connect(gapGrid_, &HeatmapPlot::cellActivated, this, &BenchmarkViews::makeExact);
  connect(libraries_, &HeatmapPlot::cellClicked, this, [this](int, int column) {
    const QSignalBlocker quiet(library_);
    library_->setCurrentIndex(column);
    emit answered(answer().answer(), library().sweeps.size() > 1);
  });
}

void BenchmarkViews::setResults(const SnapshotPointer& snapshot) {
  snapshot_ = snapshot;
  QStringList names;
  for (const LibraryResult& result : results().libraries) names << toQt(result.library->name());
  setChoices(library_, names);
  libraryInput_->setVisible(names.size() > 1);
  const bool hasPublished = !snapshot->published.tables.empty();
  const bool opensOnPublished =
      hasPublished && !isTabVisible(Published) && document_.study().libraries.empty();
  if (!hasPublished && currentIndex() == Published) setCurrentIndex(Overview);
  setTabVisible(Published, hasPublished);
  if (opensOnPublished) setCurrentIndex(Published);  // the other tabs have nothing to show
  showCurrent();
}

void BenchmarkViews::explainAnswer() {
  setCurrentIndex(Why);
  const BenchmarkAnswer found = answer();
  differences_->choose(toQt(results().contenders[found.mine().contender].title()),
                       toQt(results().contenders[found.rival().contender].title()));
}

std::shared_ptr<const StudyMatrix> BenchmarkViews::answeredMatrix() const {
  return results().libraries.empty() ? nullptr : results().contenders[answer().mine().contender].matrix;
}

BenchmarkAnswer BenchmarkViews::answer() const {
  return {document_.study(), results(), library()};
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
  if (results().libraries.empty())
    emit answered({}, false);
  else
    emit answered(answer().answer(), library().sweeps.size() > 1 && tab != Why);
  if (document_.study().libraries.empty() && tab != Published)
    return panes_[tab]->showMessage(tr("This benchmark needs a library of labelled sequences to search."),
                                    tr("Add a Library…"), [this] { emit libraryWanted(); });
  if (results().libraries.empty() && tab != Published)
    return panes_[tab]->showMessage(
        results().planned == 0
            ? tr("Choose libraries and matrices on the left.")
            : tr("Press Run, and the plots fill in as the searches finish. For a first answer in seconds, "
                 "choose a preview on the left."));
  if ((tab == Comparisons || tab == Why) && library().sweeps.size() < 2)
    return panes_[tab]->showMessage(
        tr("A comparison needs the results of two matrices. Choose them on the left."));
  panes_[tab]->showContent();
  constexpr std::array kShow{&BenchmarkViews::showOverview,   &BenchmarkViews::showGaps,
                             &BenchmarkViews::showThresholds, &BenchmarkViews::showComparisons,
                             &BenchmarkViews::showWhy,        &BenchmarkViews::showErrors,
                             &BenchmarkViews::showLibraries,  &BenchmarkViews::showPublished};
  (this->*kShow[tab])();
}

void BenchmarkViews::showCurves() {
  curves_->setData(
      inStudyColours(document_.study(), BenchmarkFigures(results()).curves(library(), chosenContender())));
}

void BenchmarkViews::showOverview() {
  showCurves();
  ChartData ranking = inStudyColours(
      document_.study(),
      BenchmarkFigures(results()).ranking(library(), static_cast<Measure>(measure_->currentIndex())));
  // A curve that had to give up its colour is the same beside it.
  for (ChartSeries& point : ranking.series)
    for (const ChartSeries& curve : curves_->data().series)
      if (curve.name == point.name) point.colour = curve.colour;
  ranking_->setData(std::move(ranking));
  const Table all = bestSettingsTable(onlyLibrary(results(), library()));
  Table table = allStatistics_->isChecked()
                    ? forThePage(all, results().benchmark, true)
                    : forThePage(withGapsJoined(all), results().benchmark, false, {"extend", "low", "high"});
  std::vector<Table::Row> rows = std::exchange(table.rows, {});
  const std::vector<const SweepResult*> ranked = rankedSweeps();
  for (const SweepResult* sweep : ranked)
    table.rows.push_back(std::move(rows[sweep - library().sweeps.data()]));
  table.boldRows.insert(0);
  best_->setTable(std::move(table));
  const QSignalBlocker quiet(best_);
  if (const SweepResult* sweep = library().sweepOf(chosenContender().value_or(SIZE_MAX)))
    best_->setCurrentRow(static_cast<int>(std::ranges::find(ranked, sweep) - ranked.begin()));
}

std::vector<const SweepResult*> BenchmarkViews::rankedSweeps() const {
  std::vector<const SweepResult*> ranked = library().ranked(static_cast<Measure>(measure_->currentIndex()));
  return ranked.size() == library().sweeps.size() ? ranked : library().ranked();
}

void BenchmarkViews::showGaps() {
  const BenchmarkFigures plots(results());
  if (!plots.hasGapGrid())
    return panes_[Gaps]->showMessage(
        tr("Choose a grid of gap costs on the left to see how coverage depends on them."));
  QStringList choices{tr("The best matrices")};
  for (const Contender& contender : results().contenders)
    if (contender.matrix) choices << toQt(contender.title());
  setChoices(gapMatrix_, choices);
  const int index = gapMatrix_->currentIndex();
  HeatmapData grid = plots.gapGrid(library(), index > 0 ? std::optional<size_t>(index - 1) : std::nullopt);
  if (library().hasEstimates()) grid.hint = Message::tr("Click an estimate to search it in full.");
  gapGrid_->setData(std::move(grid));
}

void BenchmarkViews::makeExact(int row, int column, int panel) {
  const HeatmapData& grid = gapGrid_->data();
  if (row >= grid.rowCount() || column >= grid.columnCount() || panel >= std::ssize(grid.panels) ||
      grid.at(row, column, panel).mark != HeatmapCell::Mark::Corner)
    return;
  gapGrid_->selectCell(-1, -1);  // its outline would pass for the mark of the best
  const GapCosts gaps{toQt(grid.columns[column]).toInt(), toQt(grid.rows[row]).toInt()};
  for (const Contender& contender : results().contenders)
    if (contender.matrix && toQt(contender.title()) == toQt(grid.panels[panel]))
      emit searchWanted(searchInFull(results().benchmark, contender, library().library, gaps));
}

void BenchmarkViews::showThresholds() {
  thresholds_->setData(BenchmarkFigures(results()).thresholds(library()));
  distances_->setData(BenchmarkFigures(results()).thresholds(library(), Along::Distances));
  for (ChartPlot* plot : {thresholds_, distances_}) plot->setHidden(plot->data().series.empty());
  if (thresholds_->isHidden() && distances_->isHidden())
    panes_[Thresholds]->showMessage(tr("This plot needs the results of one method at several clustering "
                                       "thresholds, or of one model at several distances."),
                                    tr("Add a Range of Thresholds…"), [this] { emit thresholdsWanted(); });
}

void BenchmarkViews::showComparisons() {
  const Pairs pairs = comparisons_->choice()->currentIndex() == 0 ? Pairs::Readable : Pairs::All;
  comparisons_->setTable(
      [snapshot = snapshot_, shown = &library(), pairs, all = allStatistics_->isChecked()] {
        Table table = comparisonsTable(onlyLibrary(snapshot->results, *shown), pairs);
        if (!all)
          table.caption = Message::tr(
              "Coverage and sensitivity of A less those of B. A difference is real if its interval leaves "
              "out 0. Double-click a "
              "row to see why they differ.");
        return forThePage(std::move(table), snapshot->results.benchmark, all);
      });
}

void BenchmarkViews::showWhy() {
  differences_->setResults(snapshot_, library());
}

void BenchmarkViews::showErrors() {
  errors_->setResults(snapshot_, library());
}

void BenchmarkViews::showLibraries() {
  if (results().libraries.size() < 2)
    return panes_[Libraries]->showMessage(
        tr("With results for several libraries, this shows on how many of them one matrix is at least as "
           "good as another. Choose them on the left, or add one that is cut down by identity."));
  libraries_->setData(BenchmarkFigures(results()).libraries());
  if (!allStatistics_->isChecked()) shares_->choice()->setCurrentIndex(0);
  shares_->setChoiceShown(allStatistics_->isChecked());
  shares_->setTable(
      [snapshot = snapshot_, test = static_cast<SignificanceTest>(shares_->choice()->currentIndex())] {
        return sharesTable(snapshot->results, test, Pairs::Readable);
      });
}

void BenchmarkViews::showPublished() {
  const ReportSection& section = snapshot_->published;
  if (section.tables.empty()) return;
  QStringList titles;
  for (const Table& table : section.tables) titles << toQt(table.title);
  setChoices(published_->choice(), titles);
  Table table = section.tables[published_->choice()->currentIndex()];
  QStringList lines;
  for (const Message& paragraph : section.paragraphs) lines << toQt(paragraph);
  table.caption = Message::literal((lines << toQt(table.caption)).join('\n').toStdString());
  published_->setTable([table] { return table; });
}

}  // namespace logodds
