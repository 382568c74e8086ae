#include "ui/pages/benchmark/difference_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

#include "core/align/pairwise/pairwise.h"
#include "core/report/search_report.h"
#include "ui/pages/benchmark/benchmark_answer.h"
#include "ui/pages/common/hit_view.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

DifferenceView::DifferenceView(Workspace& workspace)
    : workspace_(workspace),
      comparing_(workspace.jobs),
      verdict_(quietLabel({}, "verdict")),
      superfamilies_(new TableView("superfamilies", tr("Superfamilies in which A and B differ"))),
      pairs_(new TableView("pairs", tr("Pairs that only one of them finds"))) {
  for (size_t index = 0; index < sides_.size(); ++index) {
    const QString letter = index == 0 ? "A" : "B";
    Side& side = sides_[index] = {described(new QComboBox, "contender" + letter, letter),
                                  new HitView(workspace.jobs, "alignment" + letter)};
    connect(side.choice, &QComboBox::currentIndexChanged, this, [this] {
      isUsersChoice_ = true;
      compare();
    });
  }
  auto* rows = new QVBoxLayout(this);
  rows->addLayout(controlRow({sides_[0].choice, sides_[1].choice, nullptr}));
  rows->addWidget(verdict_);
  rows->addWidget(splitter(
      Qt::Vertical, {{splitter(Qt::Horizontal, {{superfamilies_, 1}, {pairs_, 1}}), 1},
                     {splitter(Qt::Horizontal, {{sides_[0].alignment, 1}, {sides_[1].alignment, 1}}), 1}}));
  connect(superfamilies_, &TableView::rowSelected, this, &DifferenceView::showPairs);
  connect(pairs_, &TableView::rowSelected, this, &DifferenceView::alignPair);
}

void DifferenceView::setResults(const SnapshotPointer& snapshot, const LibraryResult& library) {
  snapshot_ = snapshot;
  library_ = &library;
  QStringList titles;
  for (const SweepResult& sweep : library.sweeps)
    titles << toQt(snapshot->results.contenders[sweep.contender].title());
  const BenchmarkAnswer answer(workspace_.document.study(), snapshot->results, library);
  const std::array ofInterest{&answer.mine(), &answer.rival()};
  for (size_t index = 0; index < sides_.size(); ++index) {
    QComboBox* choice = sides_[index].choice;
    const QSignalBlocker quiet(choice);
    const qsizetype kept = isUsersChoice_ ? titles.indexOf(choice->currentText()) : -1;
    setChoices(choice, titles);
    choice->setCurrentIndex(static_cast<int>(kept >= 0 ? kept : ofInterest[index] - library.sweeps.data()));
  }
  compare();
}

void DifferenceView::choose(const QString& first, const QString& second) {
  sides_[0].choice->setCurrentText(first);
  sides_[1].choice->setCurrentText(second);
}

const SweepResult& DifferenceView::sweepOf(const Side& side) const {
  return library_->sweeps[side.choice->currentIndex()];
}

void DifferenceView::compare() {
  const SweepResult& first = sweepOf(sides_[0]);
  const SweepResult& second = sweepOf(sides_[1]);
  verdict_->setText(toQt(verdictOn(snapshot_->results, *library_, first, second)));
  // While a sweep fills in, the selection stays unless one of these two has a new best setting.
  const std::string keys = first.best().search.figuresKey + second.best().search.figuresKey;
  if (std::exchange(comparedKeys_, keys) == keys && (differences_.library || comparing_.isRunning())) return;
  differences_ = {};
  showSuperfamilies();
  comparing_.run(
      tr("Comparing the hits"), Lane::Interactive,
      [first, second, source = library_->library, options = snapshot_->results.benchmark.coverage(),
       store = workspace_.document.results()](Progress& progress) {
        return differencesBetween(first, second, *source, options, store, progress);
      },
      [this](SweepDifferences differences) {
        differences_ = std::move(differences);
        showSuperfamilies();
      });
}

void DifferenceView::showSuperfamilies() {
  Table table{.columns = {{tr("Superfamily")},
                          {tr("Members")},
                          {tr("Both"), tr("Ordered pairs of homologs that A and B both find")},
                          {tr("Only A")},
                          {tr("Only B")},
                          {tr("A − B"),
                           tr("This superfamily's share of the difference in quadratic coverage"), 5, 'f'}}};
  for (const SuperfamilyDifference& one : differences_.superfamilies)
    table.rows.push_back({toQt(differences_.library->labels.superfamilyNames[one.superfamily]),
                          qulonglong{one.members}, qulonglong{one.foundByBoth},
                          qulonglong{one.onlyFirst.size()}, qulonglong{one.onlySecond.size()},
                          one.quadraticDifference});
  superfamilies_->setTable(std::move(table));
  showPairs(-1);
  superfamilies_->setCurrentRow(0);
}

void DifferenceView::showPairs(int superfamily) {
  Table table{.columns = {{tr("Query")},
                          {tr("Subject")},
                          {tr("Found by")},
                          {tr("Strength"), tr("In the ranking that finds it: a z-score, or −ln E"), 1, 'f'}}};
  listedPairs_.clear();
  const auto list = [&](const std::vector<Hit>& hits, const QString& finder) {
    const Sequences& sequences = differences_.library->sequences;
    for (const Hit& hit : hits) {
      table.rows.push_back(
          {toQt(sequences[hit.query].name), toQt(sequences[hit.subject].name), finder, double{hit.strength}});
      listedPairs_.push_back(hit);
    }
  };
  if (superfamily >= 0) {
    list(differences_.superfamilies[superfamily].onlyFirst, "A");
    list(differences_.superfamilies[superfamily].onlySecond, "B");
  }
  pairs_->setTable(std::move(table));

  for (const Side& side : sides_) side.alignment->showMessage({});
  pairs_->setCurrentRow(0);
}

void DifferenceView::alignPair(int row) {
  const Hit hit = listedPairs_[row];
  const Sequence query = differences_.library->sequences[hit.query];
  const Sequence subject = differences_.library->sequences[hit.subject];
  for (const Side& side : sides_) {
    HitView* view = side.alignment;
    const SweepResult& sweep = sweepOf(side);
    const Contender& contender = snapshot_->results.contenders[sweep.contender];
    if (!contender.matrix) {
      view->showMessage(tr("A table of hits holds no alignments."));
      continue;
    }
    const Scoring scoring = contender.scoring(sweep.best().search.gaps);
    // A profile is not stored, so the pair is aligned by the matrix alone, and named so.
    const QString title = toQt(Contender{contender.name, {}, contender.matrix}.titleAt(scoring.gaps));
    view->alignPair(query, subject, scoring, AlignmentMode::Local, title);
  }
}

}  // namespace logodds
