#include "ui/pages/benchmark/benchmark_views.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

#include "ui/pages/benchmark/benchmark_plots.h"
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

/// Keeps the choice if it is still there, and sends no signal.
void setChoices(QComboBox* box, const QStringList& choices) {
  QStringList listed;
  for (int index = 0; index < box->count(); ++index) listed << box->itemText(index);
  if (listed == choices) return;
  const QSignalBlocker quiet(box);
  const QString before = box->currentText();
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->clear();
  box->addItems(choices);
  box->setCurrentText(before);
}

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

void BenchmarkViews::Captioned::show(const ReportTable& table) const {
  caption->setText(toQt(table.caption));
  view->setTable(tableOf(table));
}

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
      libraries_(new HeatmapPlot("by-library", tr("Best coverage by matrix and library"))) {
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
  add(makeCaptioned(comparisons_, "comparisons", tr("Paired comparisons"), tr("Pairs")), tr("Significance"));
  add(differences_, tr("Why does A beat B?"));
  QWidget* shares = makeCaptioned(shares_, "shares", tr("At least as good"), tr("Ties by"));
  add(splitter(Qt::Horizontal, {{libraries_, 1}, {shares, 1}}), tr("All libraries"));
  add(makeCaptioned(published_, "published", tr("Published and measured"), tr("Table")), tr("Published"));
  setChoices(comparisons_.choice, {tr("All, or with the best if there are many"), tr("All")});
  setChoices(shares_.choice, {tr("The paired interval"), tr("Z as published")});
  comparisons_.view->setToolTip(plainTip(tr("Double-click a row to see why they differ.")));
  headline_->setToolTip(
      plainTip(tr("Coverage is the share of related pairs that a search finds before it makes too many "
                  "errors. Numbers such as 11/1 after a matrix are its gap opening and extension costs.")));
  setCornerWidget(library_);
  setTabVisible(Published, false);

  connect(this, &QTabWidget::currentChanged, this, &BenchmarkViews::showCurrent);
  for (QComboBox* box : {library_, gapMatrix_, comparisons_.choice, shares_.choice, published_.choice})
    connect(box, &QComboBox::currentIndexChanged, this, &BenchmarkViews::showCurrent);
  connect(best_, &TableView::rowSelected, this, [this](int row) {
    chosen_ = library().sweeps[row].contender;
    curves_->setData(BenchmarkPlots(results()).curves(library(), chosen_));
  });
  connect(comparisons_.view, &TableView::rowActivated, this, [this](int row) {
    const Table::Row pair = comparisons_.view->table().rows[row];
    setCurrentIndex(Why);
    differences_->choose(pair[0].toString(), pair[1].toString());
  });
  connect(libraries_, &HeatmapPlot::cellClicked, this, [this](int, int column) {
    const QSignalBlocker quiet(library_);
    library_->setCurrentIndex(column);
  });
}

QWidget* BenchmarkViews::makeCaptioned(Captioned& parts, const QString& name, const QString& title,
                                       const QString& choiceTitle) {
  parts = {described(new QComboBox, name + "Choice", choiceTitle), plainLabel(), new TableView(name, title)};
  auto* head = new QVBoxLayout;
  head->addLayout(controlRow({parts.choice, nullptr}));
  head->addWidget(parts.caption);
  return headed(head, parts.view);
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
  curves_->setData(plots.curves(library(), chosen_));
  ranking_->setData(plots.ranking(library()));
  Table table = tableOf(withoutLibraryColumn(bestSettingsTable(onlyLibrary(results(), library()))));
  table.boldRows.insert(&library().leader() - library().sweeps.data());
  best_->setTable(std::move(table));
  if (const SweepResult* sweep = chosen_ ? library().sweepOf(*chosen_) : nullptr)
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
  const Pairs pairs = comparisons_.choice->currentIndex() == 0 ? Pairs::Readable : Pairs::All;
  comparisons_.show(withoutLibraryColumn(comparisonsTable(onlyLibrary(results(), library()), pairs)));
}

void BenchmarkViews::showWhy() {
  differences_->setResults(snapshot_, library());
}

void BenchmarkViews::showLibraries() {
  if (results().libraries.size() < 2)
    return panes_[Libraries]->showMessage(
        tr("With results for several libraries, this shows on how many of them one matrix is at least as "
           "good as "
           "another. Choose them above, or add one that is cut down by identity."));
  libraries_->setData(BenchmarkPlots(results()).libraries());
  shares_.show(
      sharesTable(results(), static_cast<SignificanceTest>(shares_.choice->currentIndex()), Pairs::Readable));
}

void BenchmarkViews::showPublished() {
  const ReportSection& section = snapshot_->published;
  if (section.tables.empty()) return;
  QStringList titles;
  for (const ReportTable& table : section.tables) titles << toQt(table.title);
  setChoices(published_.choice, titles);
  published_.show(section.tables[published_.choice->currentIndex()]);
  QStringList lines;
  for (const Message& paragraph : section.paragraphs) lines << toQt(paragraph);
  published_.caption->setText((lines << published_.caption->text()).join('\n'));
}

}  // namespace logodds
