#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include <set>

#include "core/report/search_report.h"
#include "ui/pages/benchmark/benchmark_setup.h"
#include "ui/pages/benchmark/benchmark_views.h"
#include "ui/pages/page.h"
#include "ui/state/data_watch.h"
#include "ui/state/study_choices.h"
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
        notice_(headingLabel({})),
        mend_(described(new QPushButton, "mend", tr("Mend the data file"))),
        own_(described(
            new QPushButton(tr("Benchmark My Data")), "benchmarkOwn", tr("Benchmark My Data"),
            tr("Adds a benchmark of the matrices and libraries that you brought, against BLOSUM62"))),
        views_(new BenchmarkViews(workspace)) {
    notice_->setObjectName("notice");
    notice_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    notice_->hide();
    mend_->hide();
    own_->hide();
    auto* content = new QWidget;
    auto* rows = new QVBoxLayout(content);
    rows->setContentsMargins({});
    rows->addWidget(setup_);
    rows->addLayout(controlRow({notice_, mend_, own_}));
    rows->addWidget(views_, 1);
    (new QVBoxLayout(this))->addWidget(empty_ = new EmptyState(content));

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
    connect(views_, &BenchmarkViews::libraryWanted, this, &BenchmarkPage::askForFirstLibrary);
    connect(&workspace, &Workspace::revealRequested, this, &BenchmarkPage::takeFirstLibrary);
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

 protected:
  void refresh() override {
    if (!study().searchBenchmarks.empty()) {
      empty_->showContent();
      setup_->showSettings();
      monitor_.watch(setup_->name());
    } else if (study().libraries.empty()) {
      empty_->showMessage(
          tr("A benchmark searches a library of labelled sequences against itself, to see which matrix "
             "finds the most homologs. Add such a library, for example one of ASTRAL's."),
          tr("Add a Library…"), [this] { askForFirstLibrary(); });
    } else {
      empty_->showMessage(
          tr("Find out which of this study's matrices finds the most homologs in its libraries."),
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

    QStringList notices;
    if (!snapshot->problems.empty()) {
      const DataProblem& problem = snapshot->problems.front();
      notices << toQt(problem.consequence());
      mend_->setText(problem.missing ? tr("Find the File…") : tr("Use It as It Is Now"));
    }
    if (!snapshot->obstacle.empty()) notices << toQt(snapshot->obstacle);
    for (const Message& caveat : caveatsOf(snapshot->results)) notices << toQt(caveat);
    const bool offersOwn = snapshot->isBuiltIn && study().paper.empty() && hasUntestedData(study());
    if (offersOwn) notices << tr("This benchmark leaves out data that you have added.");
    own_->setVisible(offersOwn);
    notice_->setText(notices.join('\n'));
    notice_->setVisible(!notices.isEmpty());
    mend_->setVisible(!snapshot->problems.empty());
  }

  void askForFirstLibrary() {
    awaitsLibrary_ = true;
    workspace().askForData(StudyPart::Library);
  }

  /// A new library opens on the Search page, but this one was asked for here.
  void takeFirstLibrary(StudyPart part, const std::string& name) {
    if (part != StudyPart::Library || !std::exchange(awaitsLibrary_, false)) return;
    workspace().showPage(objectName());
    setup_->useOnlyLibrary(name);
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
  QLabel* notice_;
  QPushButton* mend_;
  QPushButton* own_;
  BenchmarkViews* views_;
  EmptyState* empty_ = nullptr;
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
