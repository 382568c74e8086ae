#include <QEvent>
#include <QPushButton>

#include "core/report/papers/published_figures.h"
#include "core/report/search_report.h"
#include "ui/pages/benchmark/benchmark_setup.h"
#include "ui/pages/benchmark/benchmark_views.h"
#include "ui/pages/common/export_dialog.h"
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
        runner_(workspace, StudyPart::SearchBenchmark, std::bind_front(&BenchmarkPage::read, this),
                startsUnasked),
        setup_(new BenchmarkSetup(workspace)),
        mend_(plainButton("mend", {})),
        own_(plainButton(
            "benchmarkOwn", tr("Benchmark My Data"),
            tr("Adds a benchmark of the matrices and libraries that you brought, against the usual matrix"))),
        views_(new BenchmarkViews(workspace)),
        empty_(new EmptyState(views_)) {
    QPushButton* why =
        quietButton("why", tr("Why?"), tr("Shows the relatives that only one of the two finds"));
    QPushButton* exporting =
        quietButton("exportAnswered", tr("Export Matrix…"),
                    tr("Writes it for another program, with the gap costs that did best"));
    QWidget* links = stacked({why, exporting});
    links->layout()->setSpacing(0);
    answer_->addButton(links);
    notice_->addButton(mend_);
    notice_->addButton(labels_);
    notice_->addButton(own_);
    inputs_ = controlColumn({setup_, views_->inputs()});
    arrange({tr("Which matrix finds the most relatives?"), setup_->buttons(), inputs_, answer_,
             stacked({notice_, empty_})});
    empty_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    connect(why, &QPushButton::clicked, views_, &BenchmarkViews::explainAnswer);
    connect(views_, &BenchmarkViews::answered, this, [=, this](const Answer& answer, bool hasReasons) {
      answer_->setAnswer(answer);
      why->setVisible(hasReasons);
      exporting->setVisible(views_->answeredMatrix() != nullptr);
    });
    connect(exporting, &QPushButton::clicked, this,
            [this, &workspace] { ExportDialog(workspace, *views_->answeredMatrix(), this).exec(); });
    connect(labels_, &QPushButton::clicked, this, [this, &workspace] {
      if (const LibrarySource* library = refusedLibrary()) askForLabels(workspace, library->name, this);
    });
    connect(setup_, &BenchmarkSetup::benchmarkChosen, this, &Page::invalidate);
    connect(setup_, &BenchmarkSetup::runClicked, this, [this] {
      runner_.watch(setup_->name());
      runner_.runOrStop();
    });
    connect(views_, &BenchmarkViews::searchWanted, &runner_, &RunController::runBeside);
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
    runner_.watch(setup_->name());
    if (!hasBenchmark) {
      answer_->setAnswer({});
      notice_->setAnswer({});
    }
    if (hasBenchmark) {
      empty_->showContent();
      setup_->showSettings();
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
  /// Inside a job.
  std::function<void()> read(const Study& study, const std::string& name, const ResultStore& store) {
    auto snapshot = std::make_shared<BenchmarkSnapshot>();
    snapshot->results =
        readSearchResults(planSearches(study, *findNamed(study.searchBenchmarks, name)), store);
    if (!study.paper.empty()) snapshot->published = publishedFigures(study, snapshot->results, store);
    return [this, snapshot] {
      setup_->showStatus(snapshot->results, runner_.state());
      views_->setResults(snapshot);
      showNotices(snapshot->results, runner_.state());
    };
  }

  void showNotices(const SearchResults& results, const RunState& state) {
    constexpr qsizetype kMostCaveats = 3;
    QStringList notices;
    if (!state.problems.empty()) {
      const DataProblem& problem = state.problems.front();
      notices << toQt(problem.consequence());
      mend_->setText(problem.missing ? tr("Find the File…") : tr("Use It as It Is Now"));
    }
    if (!state.obstacle.empty()) notices << toQt(state.obstacle);
    const bool offersOwn = state.isBuiltIn && study().paper.empty() && hasUntestedData(study());
    if (offersOwn) notices << tr("This benchmark leaves out data that you have added.");
    QStringList caveats;
    for (const Message& caveat : caveatsOf(results)) caveats << toQt(caveat);
    notices << caveats.mid(0, kMostCaveats);
    if (caveats.size() > kMostCaveats)
      notices << tr("Further warnings, which the report lists: %1.").arg(caveats.size() - kMostCaveats);
    own_->setVisible(offersOwn);
    labels_->setVisible(refusedLibrary() != nullptr);
    mend_->setVisible(!state.problems.empty());
    notice_->setAnswer({notices.join('\n'), {}, Answer::Tone::Caution});
  }

  /// The one whose labels keep the benchmark from running, if any.
  [[nodiscard]] const LibrarySource* refusedLibrary() const {
    const std::string obstacle = runner_.state().obstacle.text();
    for (const LibrarySource& library : study().libraries)
      if (obstacle.starts_with(library.name + ':')) return &library;
    return nullptr;
  }

  /// A new library opens on the Search page, but this one was asked for here.
  void takeLibrary(StudyPart part, const std::string& name) {
    if (part != StudyPart::Library || !std::exchange(awaitsLibrary_, false)) return;
    workspace().showPage(objectName());
    setup_->addLibrary(name);
  }

  /// The example takes moments, so it needs no button.
  static bool startsUnasked(const RunState& state) {
    constexpr size_t kMostUnaskedSearches = 60;
    return state.isBuiltIn && state.toMeasure <= kMostUnaskedSearches;
  }

  void mendData() {
    const DataProblem problem = runner_.state().problems.front();
    if (problem.missing)
      locateData(workspace(), problem, this);
    else
      useDataFile(workspace(), problem, problem.path, this);
    invalidate();  // a file that is back where it was changes nothing in the study
  }

  RunController runner_;
  BenchmarkSetup* setup_;
  QPushButton* mend_;
  QPushButton* labels_ = plainButton("benchmarkLabels", tr("Choose a Label Table…"));
  QPushButton* own_;
  BenchmarkViews* views_;
  EmptyState* empty_;
  QWidget* inputs_ = nullptr;
  AnswerBox* answer_ = new AnswerBox;
  AnswerBox* notice_ = new AnswerBox("notice", Type::Control);
  bool awaitsLibrary_ = false;
};

}  // namespace

Page* makeBenchmarkPage(Workspace& workspace) {
  return new BenchmarkPage(workspace);
}

}  // namespace logodds
