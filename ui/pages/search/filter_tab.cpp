#include "ui/pages/search/filter_tab.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSplitter>

#include "core/formats/sequences/swissprot.h"
#include "core/io/folders.h"
#include "core/report/figures/filter_figures.h"
#include "core/study/run/literature_benchmark.h"
#include "ui/pages/common/iteration_controls.h"
#include "ui/pages/search/hit_answers.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

/// The file of texts counts too, as it may hold the entries of a FASTA library.
bool hasSwissProtEntries(const LibrarySource& source, Progress& progress) {
  std::vector<Path> paths{source.sequences.path};
  if (source.abstracts) paths.push_back(source.abstracts->path);
  bool found = false;
  const auto look = [&](LineReader& reader) {
    std::string_view line;
    found = found || (reader.nextFilled(line) && startsSwissProtEntry(line));
  };
  Progress uncounted(progress, 0);
  forEachFile(paths, {}, uncounted, look, [](const std::string&) { return true; });
  return found;
}

}  // namespace

FilterTab::FilterTab(Workspace& workspace)
    : SearchTab(workspace),
      runner_(workspace, StudyPart::LiteratureBenchmark,
              [this](const Study& study, const std::string& name, const ResultStore& store) {
                const auto results =
                    storedLiterature(study, *findNamed(study.literatureBenchmarks, name), store);
                return [this, bench = results.empty() ? LiteratureBench() : results[0].bench] {
                  showBench(bench);
                };
              }),
      controls_(new IterationControls(false)),
      onlyWithAbstracts_(described(
          new QCheckBox(tr("Only references with abstracts")), "onlyWithAbstracts",
          tr("Only references with abstracts"),
          tr("A query needs four references. As in the paper, count only those that have an abstract."))),
      everyCandidate_(described(
          new QCheckBox(tr("Search with every entry")), "everyCandidate", tr("Search with every entry"),
          tr("Searches with every entry that qualifies, not only with the hardest of each superfamily"))),
      curves_(new ChartPlot("precisionRecall", tr("Precision against recall"))),
      runs_(new TableView("filterRuns", tr("Precision and recall by the share left out"))),
      changedHeading_(headingLabel(QString())),
      changed_(new TableView("changedQueries", tr("Queries whose outcome changed"))) {
  auto* tables = new QWidget;
  auto* layout = new QVBoxLayout(tables);
  layout->setContentsMargins({});
  layout->addWidget(runs_, 1);
  layout->addWidget(changedHeading_);
  layout->addWidget(changed_, 2);
  arrange(controlColumn({controls_, withHint(onlyWithAbstracts_, everyCandidate_)}),
          splitter(Qt::Horizontal, {{curves_, 4}, {tables, 5}}));

  connect(controls_, &IterationControls::changed, this, &FilterTab::offer);
  for (QCheckBox* box : {onlyWithAbstracts_, everyCandidate_})
    connect(box, &QCheckBox::toggled, this, &FilterTab::offer);
  connect(runs_, &TableView::rowSelected, this, &FilterTab::showChanged);
  connect(changed_, &TableView::rowActivated, this, [this](int row) {
    compute(
        tr("Reading %1").arg(toQt(inputs().source.name)), Lane::Interactive,
        [query = bench_.queries[changedQueries_[row]]](const std::shared_ptr<const Library>& library,
                                                       Progress&) { return library->sequences.at(query); },
        [this](const Sequence& query) { emit queryRequested(query); });
  });
  // Another study has other results, even if the inputs are the same.
  connect(&workspace.document, &Document::replaced, this,
          [this] { QTimer::singleShot(0, this, &FilterTab::offer); });
}

void FilterTab::setOptions(const LiteratureBenchOptions& options) {
  drops_ = options.drops;
  controls_->setOptions(options.iteration);
  onlyWithAbstracts_->setChecked(options.onlyWithAbstracts);
  everyCandidate_->setChecked(options.everyCandidate);
}

std::string FilterTab::include(Study& study) const {
  LiteratureBenchmark wanted{
      tr("Literature filter").toStdString(),
      {inputs().source.name},
      {includeMatrix(study, {inputs().matrix})},
      inputs().gaps,
      {controls_->options(), drops_, onlyWithAbstracts_->isChecked(), everyCandidate_->isChecked()}};
  wanted.options.iteration.fit = inputs().fit;
  for (const LiteratureBenchmark& held : study.literatureBenchmarks)
    if (LiteratureBenchmark{held.name, wanted.libraries, wanted.matrices, wanted.gaps, wanted.options} ==
        held)
      return held.name;
  return addNamed(study.literatureBenchmarks, std::move(wanted));
}

void FilterTab::follow(const SearchInputs& before) {
  if (before.source != inputs().source) {
    lacksEntries_ = false;
    checking_.run(
        tr("Checking %1").arg(toQt(inputs().source.name)), Lane::Interactive,
        [source = inputs().source](Progress& progress) { return hasSwissProtEntries(source, progress); },
        [this](bool hasEntries) {
          lacksEntries_ = !hasEntries;
          if (lacksEntries_) offer();
        },
        [this](const QString& error) { showMessage(error); });
  }
  SearchInputs butForQuery = before;
  butForQuery.query = inputs().query;
  if (butForQuery != inputs()) offer();
}

void FilterTab::offer() {
  Study study = workspace().document.study();
  const bool canRun = !lacksEntries_ && findNamed(study.libraries, inputs().source.name);
  const std::string name = canRun ? include(study) : "";
  runner_.watch(study, name);
  if (lacksEntries_)
    showMessage(tr("Measuring the filter takes the references of a Swiss-Prot library, and %1 is not "
                   "one. Choose one on the left, or add one.")
                    .arg(toQt(inputs().source.name)),
                tr("Add a Library…"), [this] { workspace().askForData(StudyPart::Library); });
}

void FilterTab::search() {
  std::string name;
  workspace().document.edit(tr("Add a benchmark"), [&](Study& study) { name = include(study); });
  runner_.watch(name);
  runner_.runOrStop();
}

void FilterTab::showBench(LiteratureBench bench) {
  const RunState& state = runner_.state();
  if (!state.problems.empty()) return showMessage(toQt(state.problems.front().consequence()));
  if (!state.obstacle.empty()) return showMessage(toQt(state.obstacle));
  if (bench.runs.size() < drops_.size() && state.isRunning)
    return showMessage(tr("Searches done: %1 of %2").arg(bench.runs.size()).arg(drops_.size()), tr("Stop"),
                       [this] { runner_.runOrStop(); });
  if (bench.runs.size() < drops_.size() || bench.runs.empty())
    return showMessage(
        tr("Does the literature filter help on %1? This searches with one entry of each superfamily, "
           "with 0, 5, 10 and 20% of the hits dropped. It needs a Swiss-Prot library.")
            .arg(toQt(inputs().source.name)),
        tr("Measure the Filter"), [this] { search(); });
  constexpr int kTenPercent = 2;
  bench_ = std::move(bench);
  showResults();
  curves_->setData(precisionChart(bench_));
  runs_->setTable(filterTable(bench_));
  runs_->setCurrentRow(std::min(kTenPercent, static_cast<int>(bench_.runs.size()) - 1));
}

void FilterTab::showChanged(int run) {
  changedQueries_ = bench_.changedIn(bench_.runs[run]);
  changedHeading_->setText(tr("%1: the outcome changed for %2 of %3 queries")
                               .arg(cellText(runs_->table(), run, 0), countText(changedQueries_.size()),
                                    countText(bench_.queries.size())));
  setAnswer(HitAnswers::filterAnswer(bench_, bench_.runs[run]));
  changed_->setTable(changedQueriesTable(bench_, bench_.runs[run]));
}

}  // namespace logodds
