#include "ui/pages/search/filter_tab.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSplitter>

#include "core/formats/sequences/swissprot.h"
#include "core/io/folders.h"
#include "ui/pages/search/hit_figures.h"
#include "ui/pages/search/iteration_controls.h"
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

FilterTab::FilterTab(Workspace& workspace, std::shared_ptr<LiteratureCache> literatures)
    : SearchTab(workspace),
      literatures_(std::move(literatures)),
      controls_(new IterationControls(false)),
      onlyWithAbstracts_(described(
          new QCheckBox(tr("Only references with abstracts")), "onlyWithAbstracts",
          tr("Only references with abstracts"),
          tr("A query needs four references. As in the paper, count only those that have an abstract."))),
      everyCandidate_(described(
          new QCheckBox(tr("Search with every entry")), "everyCandidate", tr("Search with every entry"),
          tr("Searches with every entry that qualifies, not only with the hardest of each superfamily"))),
      curves_(new ChartPlot("precisionRecall", tr("Precision against recall"))),
      runs_(new TableView("filterRuns", tr("Precision and recall by the share dropped"))),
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
    emit queryRequested(found_.library->sequences[found_.bench.queries[changedQueries_[row]]]);
  });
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
  if (lacksEntries_)
    return showMessage(tr("Measuring the filter takes the references of a Swiss-Prot library, and %1 is not "
                          "one. Choose one on the left, or add one.")
                           .arg(toQt(inputs().source.name)),
                       tr("Add a Library…"), [this] { workspace().askForData(StudyPart::Library); });
  showMessage(tr("Does the literature filter help on %1? This searches with one entry of each superfamily, "
                 "with 0, 5, 10 and 20% of the hits dropped. It needs a Swiss-Prot library.")
                  .arg(toQt(inputs().source.name)),
              tr("Measure the Filter"), [this] { search(); });
}

void FilterTab::search() {
  LiteratureBenchOptions options{.iteration = controls_->options(),
                                 .onlyWithAbstracts = onlyWithAbstracts_->isChecked(),
                                 .everyCandidate = everyCandidate_->isChecked()};
  options.iteration.fit = inputs().fit;
  compute(
      tr("Literature filter on %1").arg(toQt(inputs().source.name)), Lane::Long,
      [inputs = inputs(), options, literatures = literatures_](const std::shared_ptr<const Library>& library,
                                                               Progress& progress) {
        const auto literature = literatures->load(inputs.source, library->sequences, progress);
        return Found{library, benchLiteratureFilter(*library, *literature, {inputs.matrix, inputs.scoring()},
                                                    options, progress)};
      },
      [this](Found found) {
        found_ = std::move(found);
        curves_->setData(HitFigures::precisionChart(found_.bench));
        runs_->setTable(HitFigures::filterTable(found_.bench));
        constexpr int kTenPercent = 2;
        runs_->setCurrentRow(kTenPercent);
      });
}

void FilterTab::showChanged(int run) {
  changedQueries_ = found_.bench.changedIn(found_.bench.runs[run]);
  changedHeading_->setText(tr("%1: the outcome changed for %2 of %3 queries")
                               .arg(cellText(runs_->table(), run, 0), countText(changedQueries_.size()),
                                    countText(found_.bench.queries.size())));
  setAnswer(HitFigures::filterAnswer(found_.bench, found_.bench.runs[run]));
  changed_->setTable(HitFigures::changedTable(found_.bench, found_.bench.runs[run], *found_.library));
}

}  // namespace logodds
