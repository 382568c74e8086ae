#include "ui/pages/search/hits_tab.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

#include "core/formats/sequences/fasta_writer.h"
#include "core/report/figures/hit_charts.h"
#include "core/report/figures/hit_tables.h"
#include "core/search/statistics/z_histogram.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/pages/common/hit_view.h"
#include "ui/pages/search/hit_answers.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/data_import.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/table_view.h"

namespace logodds {

HitsTab::HitsTab(Workspace& workspace)
    : SearchTab(workspace),
      maxEvalue_(described(new QComboBox, "maxEvalue", tr("List hits up to an E-value of"),
                           tr("About this many unrelated sequences will be listed by chance"))),
      mode_(described(
          new QComboBox, "alignmentMode", tr("Alignment"),
          tr("Local aligns the parts that match best, as the search does; global aligns both "
             "from end to end. Stacked has all hits under the query, with a logo of the chosen ones."))),
      chosen_(makeChosenButton()),
      table_(new TableView("hits", tr("Hits"))),
      overview_(new ChartPlot("hitOverview", tr("Hits along the query"))),
      logo_(new ChartPlot("hitLogo", tr("Logo of the chosen hits"))),
      histogram_(new ChartPlot("scoreHistogram", tr("Scores of the whole library"))),
      hit_(new HitView(workspace.jobs, "hitAlignment")),
      stack_(described(new AlignmentView, "hitStack", tr("The hits under the query"))),
      alignments_(new QStackedWidget) {
  for (const double evalue : {0.001, 0.1, 1.0, 10.0, 100.0}) maxEvalue_->addItem(numberText(evalue), evalue);
  maxEvalue_->setCurrentIndex(maxEvalue_->findData(10.0));
  mode_->addItems({tr("Local"), tr("Global"), tr("Stacked")});
  auto* filter = described(new QLineEdit, "hitFilter", tr("Find among the hits"),
                           tr("Shows only the hits that contain this text"));
  filter->setClearButtonEnabled(true);
  auto* plot = described(new QComboBox, "hitPlots", tr("Plot"));
  auto* plots = new QStackedWidget;
  for (ChartPlot* chart : {overview_, logo_, histogram_}) {
    plot->addItem(chart->accessibleName());
    plots->addWidget(chart);
  }
  alignments_->addWidget(hit_);
  alignments_->addWidget(stack_);
  arrange(controlColumn({maxEvalue_, filter}),
          splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{table_, 3}, {stacked({plot, plots}), 2}}), 1},
                                  {stacked({sideBySide({mode_, nullptr, chosen_}), alignments_}), 1}}));

  connect(plot, &QComboBox::currentIndexChanged, plots, &QStackedWidget::setCurrentIndex);
  connect(plots, &QStackedWidget::currentChanged, this, &HitsTab::showStack);
  connect(overview_, &ChartPlot::pointClicked, this, [this](int, int hit) { table_->setCurrentRow(hit); });
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HitsTab::showStack);
  connect(maxEvalue_, &QComboBox::currentIndexChanged, this, &HitsTab::search);
  connect(mode_, &QComboBox::currentIndexChanged, this, &HitsTab::showHit);
  connect(filter, &QLineEdit::textChanged, table_, &TableView::setFilter);
  connect(table_, &TableView::rowSelected, this, &HitsTab::showHit);
  connect(table_, &TableView::rowActivated, this, [this](int row) {
    emit queryRequested(found_.library->sequences[found_.result.hits[row].subject]);
  });
}

void HitsTab::search() {
  const SearchOptions options{.maxEvalue = maxEvalue_->currentData().toDouble(), .keepAllScores = true};
  compute(
      tr("Search with %1").arg(toQt(inputs().query.name)), searchLane(),
      [inputs = inputs(), options](const std::shared_ptr<const Library>& library, Progress& progress) {
        Found found{library, inputs.query, inputs.scoring()};
        found.result = std::move(Searcher(library->sequences, found.scoring, inputs.fit)
                                     .search({&found.query, 1}, options, progress)[0]);
        found.verdicts = hitVerdicts(found.query, *library, found.result.hits);
        Table table = hitTable(found.result, found.query, *library, found.verdicts);
        ZHistogram histogram = histogramOf(found.result, library->sequences);
        return std::tuple(std::move(found), std::move(table), std::move(histogram));
      },
      [this](std::tuple<Found, Table, ZHistogram>&& result) {
        auto& [found, table, histogram] = result;
        table_->setTable(std::move(table));
        found_ = std::move(found);
        stack_->clear();
        overview_->setData(
            hitOverviewChart(found_.query, found_.library->sequences, found_.result.hits, found_.verdicts));
        histogram_->setData(scoreHistogramChart(histogram));
        setAnswer(HitAnswers::hitAnswer(found_.result, found_.query, *found_.library, inputs().matrix.name,
                                        found_.verdicts));
        table_->setCurrentRow(firstRelative(found_.result.hits, found_.query, found_.library->sequences));
        showHit();
      });
}

QPushButton* HitsTab::makeChosenButton() {
  QPushButton* button =
      plainButton("chosenHits", tr("Chosen Hits"),
                  tr("The rows that you select with Ctrl or Shift, or else the likely relatives"));
  auto* menu = new QMenu(button);
  menu->addAction(tr("Save as FASTA…"), this, [this] { saveChosen(false); })->setObjectName("saveHits");
  menu->addAction(tr("Save as an Alignment…"), this, [this] { saveChosen(true); })
      ->setObjectName("saveHitAlignment");
  menu->addAction(tr("Save and Make a Matrix from Them…"), this, &HitsTab::deriveFromChosen)
      ->setObjectName("deriveFromHits");
  button->setMenu(menu);
  return button;
}

std::vector<SearchHit> HitsTab::chosenHits() const {
  std::vector<int> places = table_->selectedRows();
  if (places.size() < 2) {
    if (std::vector<int> likely = HitAnswers::likelyHits(found_.result, found_.query, *found_.library);
        !likely.empty())
      places = std::move(likely);
  }
  std::vector<SearchHit> hits(places.size());
  std::ranges::transform(places, hits.begin(), [this](int place) { return found_.result.hits[place]; });
  return hits;
}

std::optional<Path> HitsTab::saveChosen(bool aligned) {
  std::optional<Path> saved;
  const auto text = [aligned, query = found_.query, library = found_.library, hits = chosenHits()]() mutable {
    if (aligned) {
      std::erase_if(hits, [&](const SearchHit& hit) { return library->sequences[hit.subject] == query; });
      return fastaText(stackHits(query, library->sequences, hits, Insertions::InLowerCase));
    }
    Sequences whole(hits.size());
    std::ranges::transform(hits, whole.begin(),
                           [&](const SearchHit& hit) { return library->sequences[hit.subject]; });
    return fastaText(whole);
  };
  saveAs(this, tr("Save the Chosen Hits"), toQt(found_.query.name) + (aligned ? "-hits.afa" : "-hits.fa"),
         tr("FASTA (*.fa *.fasta *.afa)"), [&](const Path& file) {
           writeInBackground(this, file, text);
           saved = file;
         });
  return saved;
}

void HitsTab::deriveFromChosen() {
  // Hits cover different stretches, so few columns are free of gaps, and only PFASUM counts the others.
  const DerivationOptions options{
      .method = Method::Pfasum, .threshold = 60, .alphabet = found_.query.alphabet};
  if (const std::optional<Path> file = saveChosen(true)) importAlignments(workspace(), {*file}, options);
}

void HitsTab::showStack() {
  if (!found_.library) return;
  const std::vector<SearchHit> chosen = chosenHits();
  chosen_->setText(tr("Chosen Hits: %1").arg(countText(chosen.size())));
  chosen_->setEnabled(!chosen.empty());
  if (stack_->isHidden() && logo_->isHidden()) return;
  const Sequences& library = found_.library->sequences;
  AlignmentDetails details{.logo = logoOf(stackHits(found_.query, library, chosen, Insertions::Hidden))};
  if (!logo_->isHidden()) logo_->setData(logoChart(found_.query, details.logo, chosen.size()));
  if (stack_->isHidden()) return;
  if (!found_.verdicts.empty()) details.rowColours = {kNeutralColour};
  for (const Verdict verdict : found_.verdicts) details.rowColours.push_back(hitVerdictColour(verdict));
  stack_->setAlignment(stack_->alignment().rowCount() > 0
                           ? stack_->alignment()
                           : stackHits(found_.query, library, found_.result.hits, Insertions::Hidden),
                       std::move(details));
}

void HitsTab::showHit() {
  constexpr int kStacked = 2;
  alignments_->setCurrentIndex(mode_->currentIndex() == kStacked);
  showStack();
  if (mode_->currentIndex() == kStacked) {
    const int row = table_->currentRow();
    if (row >= 0) stack_->showCell(row + 1, stack_->alignment().row(row + 1).find_first_not_of('-'));
    return;
  }
  if (table_->currentRow() < 0) return hit_->showMessage(tr("No hit is selected."));
  const SearchHit& hit = found_.result.hits[table_->currentRow()];
  const Sequence& subject = found_.library->sequences[hit.subject];
  if (mode_->currentIndex() == 0 && hit.isReverse)
    return hit_->showReversePair(found_.query, subject, hit.alignment, found_.scoring.table);
  if (mode_->currentIndex() == 0)
    return hit_->showPair(found_.query, subject, hit.alignment, found_.scoring.table);
  hit_->alignPair(found_.query, subject, found_.scoring, AlignmentMode::Global);
}

}  // namespace logodds
