#include <QEvent>
#include <QPushButton>

#include <set>

#include "core/report/search_report.h"
#include "ui/pages/benchmark/benchmark_setup.h"
#include "ui/pages/benchmark/benchmark_views.h"
#include "ui/pages/page.h"
#include "ui/state/data_watch.h"
#include "ui/state/study_choices.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_questions.h"
#include "ui/widgets/empty_state.h"

namespace logodds {
namespace {

/// Which matrix finds the most homologs: sets a benchmark up, runs it, and shows its results.
class BenchmarkPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(BenchmarkPage)

 public:
  explicit BenchmarkPage(Workspace& workspace)
      : Page(workspace),
        monitor_(workspace),
        setup_(new BenchmarkSetup(workspace)),
        mend_(plainButton("mend", {})),
        own_(plainButton(
            "benchmarkOwn", tr("Benchmark My Data"),
            tr("Adds a benchmark of the matrices and libraries that you brought, against BLOSUM62"))),
        views_(new BenchmarkViews(workspace)),
        empty_(new EmptyState(views_)) {
    QPushButton* why =
        quietButton("why", tr("Why?"), tr("Shows the relatives that only one of the two finds"));
    answer_->addButton(why);
    notice_->addButton(mend_);
    notice_->addButton(own_);
    inputs_ = controlColumn({setup_, views_->inputs()});
    arrange({tr("Which matrix finds the most relatives?"), setup_->buttons(), inputs_, answer_,
             stacked({notice_, empty_})});
    empty_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(why, &QPushButton::clicked, views_, &BenchmarkViews::explainAnswer);
    connect(views_, &BenchmarkViews::answered, this, [this, why](const Answer& answer, bool hasReasons) {
      answer_->setAnswer(answer);
      why->setVisible(hasReasons);
    });
    connect(&monitor_, &BenchmarkMonitor::updated, this, &BenchmarkPage::showSnapshot);
    connect(setup_, &BenchmarkSetup::benchmarkChosen, this, &Page::invalidate);
    connect(setup_, &BenchmarkSetup::runClicked, this, &BenchmarkPage::runOrStop);
    connect(views_, &BenchmarkViews::thresholdsWanted, setup_, &BenchmarkSetup::addThresholdRange);
    connect(mend_, &QPushButton::clicked, this, &BenchmarkPage::mendData);
    connect(own_, &QPushButton::clicked, this, [this] {
      own_->hide();
      setup_->addOwnBenchmark();
      invalidate();
    });
    connect(views_, &BenchmarkViews::libraryWanted, this, &BenchmarkPage::begin);
    connect(&workspace, &Workspace::revealRequested, this, &BenchmarkPage::takeLibrary);
    connect(&document(), &Document::replaced, this, [this] {
      awaitsLibrary_ = false;
      runWhenRead_.clear();
      startedUnasked_.clear();
      views_->setResults(std::make_shared<BenchmarkSnapshot>());
    });
  }

  void reveal(StudyPart part, const std::string& name) override {
    if (part == StudyPart::SearchBenchmark) setup_->choose(name);
  }

  void begin() override {
    awaitsLibrary_ = true;
    workspace().askForData(StudyPart::Library);
  }

 protected:
  void refresh() override {
    const bool hasBenchmark = !study().searchBenchmarks.empty();
    inputs_->setEnabled(hasBenchmark);
    setup_->setButtonsShown(hasBenchmark);
    if (!hasBenchmark) {
      answer_->setAnswer({});
      notice_->setAnswer({});
    }
    if (hasBenchmark) {
      empty_->showContent();
      setup_->showSettings();
      monitor_.watch(setup_->name());
    } else if (study().libraries.empty()) {
      empty_->showMessage(
          tr("A benchmark searches a library of labelled sequences against itself, to see which matrix "
             "finds the most relatives. Add such a library, for example one of ASTRAL's."),
          tr("Add a Library…"), [this] { begin(); });
    } else {
      empty_->showMessage(
          tr("Find out which of this study's matrices finds the most relatives in its libraries."),
          tr("Set Up a Benchmark"), [this] { setup_->addBenchmark(); });
    }
  }

  /// Meanwhile a data file may have changed, or a cluster may have stored results.
  bool event(QEvent* event) override {
    if (event->type() == QEvent::WindowActivate || event->type() == QEvent::Show) invalidate();
    return Page::event(event);
  }

 private:
  void showSnapshot(const SnapshotPointer& snapshot) {
    snapshot_ = snapshot;
    const std::string& name = snapshot->results.benchmark.name;
    if (runWhenRead_ == name || shouldStartUnasked()) monitor_.start(name, snapshot->left);
    runWhenRead_.clear();
    setup_->showStatus(*snapshot, monitor_.isRunning(*snapshot));
    views_->setResults(snapshot);
    showNotices();
  }

  void showNotices() {
    constexpr qsizetype kMostCaveats = 3;
    QStringList notices;
    if (!snapshot_->problems.empty()) {
      const DataProblem& problem = snapshot_->problems.front();
      notices << toQt(problem.consequence());
      mend_->setText(problem.missing ? tr("Find the File…") : tr("Use It as It Is Now"));
    }
    if (!snapshot_->obstacle.empty()) notices << toQt(snapshot_->obstacle);
    const bool offersOwn = snapshot_->isBuiltIn && study().paper.empty() && hasUntestedData(study());
    if (offersOwn) notices << tr("This benchmark leaves out data that you have added.");
    QStringList caveats;
    for (const Message& caveat : caveatsOf(snapshot_->results)) caveats << toQt(caveat);
    notices << caveats.mid(0, kMostCaveats);
    if (caveats.size() > kMostCaveats)
      notices << tr("Further warnings, which the report lists: %1.").arg(caveats.size() - kMostCaveats);
    own_->setVisible(offersOwn);
    mend_->setVisible(!snapshot_->problems.empty());
    notice_->setAnswer({notices.join('\n'), {}, Answer::Tone::Caution});
  }

  /// A new library opens on the Search page, but this one was asked for here.
  void takeLibrary(StudyPart part, const std::string& name) {
    if (part != StudyPart::Library || !std::exchange(awaitsLibrary_, false)) return;
    workspace().showPage(objectName());
    setup_->addLibrary(name);
  }

  /// The example takes moments, so it needs no button. Once stopped, it stays stopped.
  bool shouldStartUnasked() {
    constexpr size_t kMostUnaskedSearches = 60;
    const Tasks& left = snapshot_->left;
    if (!snapshot_->isBuiltIn || !snapshot_->obstacle.empty() || left.size() > kMostUnaskedSearches ||
        monitor_.isRunning(*snapshot_))
      return false;
    bool isNew = false;
    for (const Task& task : left) isNew |= startedUnasked_.insert(task.groupKey()).second;
    return isNew;
  }

  /// A click may come straight after an edit, so the searches to run are those of a fresh reading.
  void runOrStop() {
    if (snapshot_ && monitor_.isRunning(*snapshot_)) return monitor_.stop(setup_->name());
    runWhenRead_ = setup_->name();
    monitor_.watch(setup_->name());
  }

  void mendData() {
    const DataProblem problem = snapshot_->problems.front();
    if (problem.missing)
      locateData(workspace(), problem, this);
    else
      useDataFile(workspace(), problem, problem.path, this);
    invalidate();  // a file that is back where it was changes nothing in the study
  }

  BenchmarkMonitor monitor_;
  BenchmarkSetup* setup_;
  QPushButton* mend_;
  QPushButton* own_;
  BenchmarkViews* views_;
  EmptyState* empty_;
  QWidget* inputs_ = nullptr;
  AnswerBox* answer_ = new AnswerBox;
  AnswerBox* notice_ = new AnswerBox("notice", Type::Control);
  SnapshotPointer snapshot_;
  std::set<std::string> startedUnasked_;
  std::string runWhenRead_;
  bool awaitsLibrary_ = false;
};

}  // namespace

Page* makeBenchmarkPage(Workspace& workspace) {
  return new BenchmarkPage(workspace);
}

}  // namespace logodds
