#include "ui/pages/benchmark/errors_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/pages/benchmark/benchmark_answer.h"
#include "ui/pages/common/hit_view.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

ErrorsView::ErrorsView(Workspace& workspace)
    : workspace_(workspace),
      reading_(workspace.jobs),
      contender_(described(new QComboBox, "errorsOf", tr("Errors of"))),
      mark_(plainButton(
          "markRelated", tr("Mark as Related"),
          tr("Hits between two superfamilies that are marked as related are neither true nor errors. "
             "It holds for every benchmark of this library, and needs no new search."))),
      summary_(quietLabel({}, "errorsSummary")),
      confusions_(new TableView("confusions", tr("Pairs of superfamilies with errors above the cut"))),
      pairs_(new TableView("errors", tr("Their errors"))),
      alignment_(new HitView(workspace.jobs, "errorAlignment")) {
  auto* rows = new QVBoxLayout(this);
  rows->addLayout(controlRow({contender_, nullptr, mark_}));
  rows->addWidget(summary_);
  rows->addWidget(splitter(
      Qt::Vertical, {{splitter(Qt::Horizontal, {{confusions_, 3}, {pairs_, 2}}), 1}, {alignment_, 1}}));
  connect(contender_, &QComboBox::currentIndexChanged, this, [this] {
    usersChoice_ = contender_->currentText();
    read();
  });
  connect(confusions_, &TableView::rowSelected, this, &ErrorsView::showPairs);
  connect(pairs_, &TableView::rowSelected, this, &ErrorsView::alignPair);
  connect(mark_, &QPushButton::clicked, this, &ErrorsView::toggleMark);
}

void ErrorsView::setResults(const SnapshotPointer& snapshot, const LibraryResult& library) {
  snapshot_ = snapshot;
  library_ = &library;
  QStringList titles;
  for (const SweepResult& one : library.sweeps)
    titles << toQt(snapshot->results.contenders[one.contender].title());
  const QSignalBlocker quiet(contender_);
  setChoices(contender_, titles);
  const SweepResult& mine = BenchmarkAnswer(workspace_.document.study(), snapshot->results, library).mine();
  const qsizetype kept = titles.indexOf(usersChoice_);
  contender_->setCurrentIndex(static_cast<int>(kept >= 0 ? kept : &mine - library.sweeps.data()));
  read();
}

const SweepResult& ErrorsView::sweep() const {
  return library_->sweeps[contender_->currentIndex()];
}

void ErrorsView::read() {
  const std::string& key = sweep().best().search.figuresKey;
  if (std::exchange(readKey_, key) == key && (errors_.library || reading_.isRunning())) return;
  errors_ = {};
  showConfusions();
  reading_.run(
      tr("Reading the errors"), Lane::Interactive,
      [setting = sweep().best(), source = library_->library,
       options = snapshot_->results.benchmark.coverage(),
       store = workspace_.document.results()](Progress& progress) {
        const auto library = source->load(progress);
        Errors errors{library,
                      errorsAboveCut(storedHits(setting, store, progress), library->labels, options)};
        for (const auto& [one, other] : library->labels.related) errors.confusions.push_back({one, other});
        return errors;
      },
      [this](Errors errors) {
        errors_ = std::move(errors);
        showConfusions();
      });
}

void ErrorsView::showConfusions() {
  Table table{
      .columns = {
          {tr("Superfamily")}, {tr("Taken for")}, {tr("Errors"), tr("In both directions")}, {tr("Folds")}}};
  size_t errors = 0, pairs = 0;
  for (const Confusion& confusion : errors_.confusions) {
    const Labels& labels = errors_.library->labels;
    const QString one = toQt(foldNameOf(labels, confusion.one)),
                  other = toQt(foldNameOf(labels, confusion.other));
    const bool isMarked = confusion.hits.empty();
    if (isMarked) table.dimmedRows.insert(table.rows.size());
    table.rows.push_back({labels.superfamilyNames[confusion.one], labels.superfamilyNames[confusion.other],
                          isMarked ? Cell() : Cell(confusion.hits.size()),
                          isMarked ? tr("marked as related")
                          : labels.foldOf[confusion.one] == labels.foldOf[confusion.other]
                              ? tr("both %1").arg(one)
                          : one.isEmpty() || other.isEmpty() ? one + other
                                                             : tr("%1 and %2").arg(one, other)});
    errors += confusion.hits.size();
    pairs += !isMarked;
  }
  if (errors > 0)
    summary_->setText(
        tr("Errors above the cut: %1. Pairs of superfamilies among them: %2. The first pair has %3%.")
            .arg(countText(errors), countText(pairs),
                 numberText(100.0 * errors_.confusions[0].hits.size() / errors, 0, 'f')));
  else
    summary_->setText(errors_.library
                          ? tr("There is no error above the cut. Allow more under Options to see some.")
                          : QString());
  confusions_->setTable(std::move(table));
  showPairs(-1);
  confusions_->setCurrentRow(0);
}

void ErrorsView::showPairs(int confusion) {
  shown_ = confusion;
  Table table{
      .columns = {{tr("Query")}, {tr("Subject")}, {tr("Strength"), tr("A z-score, or −ln E"), 1, 'f'}}};
  if (confusion >= 0)
    for (const Hit& hit : errors_.confusions[confusion].hits)
      table.rows.push_back({errors_.library->sequences[hit.query].name,
                            errors_.library->sequences[hit.subject].name, hit.strength});
  mark_->setEnabled(confusion >= 0);
  mark_->setText(confusion >= 0 && table.rows.empty() ? tr("Remove the Mark") : tr("Mark as Related"));
  pairs_->setTable(std::move(table));
  alignment_->showMessage({});
  pairs_->setCurrentRow(0);
}

void ErrorsView::alignPair(int row) {
  const Contender& contender = snapshot_->results.contenders[sweep().contender];
  if (!contender.matrix) return alignment_->showMessage(tr("A table of hits holds no alignments."));
  const Hit& hit = errors_.confusions[shown_].hits[row];
  alignment_->alignPair(errors_.library->sequences[hit.query], errors_.library->sequences[hit.subject],
                        contender.scoring(sweep().best().search.gaps), AlignmentMode::Local);
}

void ErrorsView::toggleMark() {
  const Confusion& confusion = errors_.confusions[shown_];
  Labels labels = errors_.library->labels;
  const SuperfamilyPair pair{labels.superfamilyNames[confusion.one],
                             labels.superfamilyNames[confusion.other]};
  const bool marks = !confusion.hits.empty();
  const SameFold sameFold = snapshot_->results.benchmark.sameFold;
  if (marks && !workspace_.notes.attempt([&] { markRelated(labels, {&pair, 1}, sameFold); })) return;
  const QString step = marks ? tr("Mark %1 and %2 as Related") : tr("Remove the Mark of %1 and %2");
  workspace_.document.edit(step.arg(toQt(pair.first), toQt(pair.second)), [&](Study& study) {
    LibrarySource* source = findNamed(study.libraries, library_->library->name());
    if (!source) return;
    std::erase(source->related, pair);
    std::erase(source->related, SuperfamilyPair(pair.second, pair.first));
    if (marks) source->related.push_back(pair);
  });
}

}  // namespace logodds
