#include "ui/pages/search/rounds_tab.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

#include "core/report/figures/hit_charts.h"
#include "core/report/figures/hit_tables.h"
#include "core/search/profile/pssm.h"
#include "ui/pages/common/hit_view.h"
#include "ui/pages/common/iteration_controls.h"
#include "ui/pages/search/hit_answers.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"
#include "ui/widgets/table_view.h"

namespace logodds {

RoundsTab::RoundsTab(Workspace& workspace)
    : SearchTab(workspace),
      controls_(new IterationControls(true)),
      queryText_(described(new QLineEdit, "queryText", tr("Words about the query"),
                           tr("Words about the query, to compare with each hit's text. Leave it empty if the "
                              "query is in the library."))),
      round_(described(new QSpinBox, "round", tr("Round"), tr("The round that is shown"))),

      undoOverrules_(described(new QPushButton(tr("Undo My Ticks")), "clearOverrules", tr("Undo My Ticks"),
                               tr("Lets the search decide again on every hit that you ticked or unticked"))),
      table_(new TableView("roundHits", tr("Hits of the round"))),
      plots_(described(new QComboBox, "roundPlots", tr("Plot"))),
      course_(new ChartPlot("hitsByRound", tr("Hits by round"))),
      similarities_(new ChartPlot("textSimilarity", tr("E-value against text similarity"))),
      similarityState_(new EmptyState(similarities_)),
      heatmap_(new HeatmapPlot("profile", tr("The profile that this round searched with"))),
      words_(quietLabel(QString(), "sharedWords")),
      hit_(new HitView(workspace.jobs, "roundAlignment")) {
  queryText_->setPlaceholderText(tr("Taken from the library"));
  queryText_->setClearButtonEnabled(true);
  arrange(controlColumn({controls_, queryText_}), makeResults());

  connect(controls_, &IterationControls::changed, this, &RoundsTab::search);
  connect(queryText_, &QLineEdit::textEdited, this, &RoundsTab::search);
  connect(plots_, &QComboBox::currentIndexChanged, this, &RoundsTab::showPlot);
  connect(round_, &QSpinBox::valueChanged, this, &RoundsTab::showRound);
  connect(undoOverrules_, &QPushButton::clicked, this, [this] {
    overrules_.clear();
    searchAndShow(round_->value());
  });
  connect(table_, &TableView::rowSelected, this, &RoundsTab::showHit);
  connect(table_, &TableView::rowToggled, this, &RoundsTab::overrule);
  connect(table_, &TableView::rowActivated, this,
          [this](int row) { emit queryRequested(found_.library->sequences[round().hits[row].subject]); });
  connect(course_, &ChartPlot::pointClicked, this, [this](int, int point) { round_->setValue(point + 1); });
  connect(similarities_, &ChartPlot::pointClicked, this,
          [this](int, int point) { table_->setCurrentRow(point); });
}

QWidget* RoundsTab::makeResults() {
  auto* exporting =
      described(new QPushButton(tr("Export Profile…")), "exportPssm", tr("Export PSSM"),
                tr("Saves the profile that this round searched with, as text in PSI-BLAST's layout"));
  connect(exporting, &QPushButton::clicked, this, &RoundsTab::exportProfile);
  QWidget* top = sideBySide({round_, plots_, nullptr, undoOverrules_, exporting});
  setType(top, Type::Control);
  setType(words_, Type::Control);
  plots_->addItems({tr("Hits by round"), tr("Text similarity"), tr("Profile")});
  auto* plots = new QStackedWidget;
  for (QWidget* plot : std::initializer_list<QWidget*>{course_, similarityState_, heatmap_})
    plots->addWidget(plot);
  connect(plots_, &QComboBox::currentIndexChanged, plots, &QStackedWidget::setCurrentIndex);

  return stacked(
      {top, splitter(Qt::Vertical, {{splitter(Qt::Horizontal, {{table_, 3}, {plots, 2}}), 5}, {hit_, 3}}),
       words_});
}

const Round& RoundsTab::round() const {
  return found_.result.rounds[round_->value() - 1];
}

void RoundsTab::follow(const SearchInputs& before) {
  if (before.query != inputs().query) queryText_->clear();
  if (before.query != inputs().query || before.source.sequences != inputs().source.sequences) {
    overrules_.clear();
    selectedSubject_.reset();
  }
  search();
}

void RoundsTab::searchAndShow(int round) {
  undoOverrules_->setVisible(!overrules_.empty());
  const IteratedQuery query{inputs().query, queryText_->text().trimmed().toStdString(), overrules_};
  IterationOptions options = controls_->options();
  options.fit = inputs().fit;
  compute(
      tr("Profile search with %1").arg(toQt(query.sequence.name)), searchLane(),
      [inputs = inputs(), query, options](const std::shared_ptr<const Library>& library, Progress& progress) {
        const ProfilePrior prior(inputs.matrix, inputs.scoring());
        Found found{library,
                    loadLiterature(inputs.source, library->sequences, progress),
                    inputs.source,
                    inputs.query,
                    prior.scoring.table,
                    options};
        IteratedSearcher(library->sequences, prior, options, found.literature.get(), progress)
            .search(
                {&query, 1}, [&](size_t, IteratedResult&& result) { found.result = std::move(result); },
                progress);
        return found;
      },
      [this, round](Found found) {
        found_ = std::move(found);
        const QSignalBlocker quiet(round_);
        round_->setRange(1, static_cast<int>(found_.result.rounds.size()));
        round_->setValue(round);
        course_->setData(roundsChart(found_.result));
        showRound();
      });
}

void RoundsTab::overrule(int row, bool include) {
  // Rows of an earlier search may still show while the next is under way.
  if (found_.query != inputs().query || found_.source != inputs().source) return;
  const Overrule decision{round().hits[row].subject, include, round_->value()};
  std::erase_if(overrules_, [&](const Overrule& other) {
    return other.subject == decision.subject && other.fromRound >= decision.fromRound;
  });
  overrules_.push_back(decision);
  selectedSubject_ = decision.subject;
  controls_->allowRounds(decision.fromRound + 1);
  searchAndShow(decision.fromRound);
}

// Only the one in view, as the profile of a long query takes a while.
void RoundsTab::showPlot() {
  if (!heatmap_->isHidden()) heatmap_->setData(profileHeatmap(round().profile));
  if (similarityState_->isHidden()) return;
  if (!found_.result.text.empty()) {
    similarities_->setData(similarityChart(round(), found_.options.inclusion, *found_.library));
    similarityState_->showContent();
  } else if (found_.literature->textCount() == 0) {
    similarityState_->showMessage(
        tr("This library has no text. Choose a Swiss-Prot library, or add a table of names and texts under "
           "Abstracts."));
  } else {
    similarityState_->showMessage(
        tr("The query has no words in common with the library's texts. Type a few about it on the left."));
  }
}

void RoundsTab::showRound() {
  const Library& library = *found_.library;
  setAnswer(HitAnswers::roundAnswer(found_.result, round_->value()));
  showPlot();
  const auto selected =
      std::ranges::find(round().hits, selectedSubject_.value_or(SIZE_MAX), &RoundHit::subject);
  table_->setTable(roundTable(round(), round_->value(), !found_.result.text.empty(), library));
  table_->setCurrentRow(selected == round().hits.end()
                            ? firstRelative(round().hits, found_.query, library.sequences)
                            : static_cast<int>(selected - round().hits.begin()));
  showHit();
}

void RoundsTab::showHit() {
  words_->setVisible(table_->currentRow() >= 0 && !found_.result.text.empty());
  if (table_->currentRow() < 0) return hit_->showMessage(tr("No hit is selected."));
  const RoundHit& hit = round().hits[table_->currentRow()];
  selectedSubject_ = hit.subject;
  hit_->showPair(found_.query, found_.library->sequences[hit.subject], hit.alignment, found_.table);

  constexpr qsizetype kWordsShown = 10;
  QStringList words;
  QStringList shares;
  const Literature& literature = *found_.literature;
  for (const SharedWord& shared : literature.sharedWords(
           found_.result.text, literature.textOf(hit.subject, found_.options.wordWeights))) {
    if (words.size() < kWordsShown) words << toQt(shared.word);
    if (shares.size() < 5 * kWordsShown) shares << toQt(shared.word) + ' ' + numberText(shared.share, 3, 'f');
  }
  words_->setText(words.isEmpty() ? tr("It shares no words with the query.")
                                  : tr("Shared words: %1").arg(words.join(", ")));
  words_->setToolTip(plainTip(tr("Each word's part of the similarity: %1").arg(shares.join(", "))));
}

void RoundsTab::exportProfile() {
  // Copies, as a search may end while the dialog is open.
  const auto text = [shown = round(), first = found_.result.rounds.front()] {
    return asciiPssm(shown, first);
  };
  saveAs(this, tr("Export PSSM"), "profile.pssm", tr("ASCII PSSM (*.pssm)"),
         [&](const Path& file) { writeInBackground(this, file, text); });
}

}  // namespace logodds
