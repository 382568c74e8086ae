#include "ui/pages/align/benchmark_tab.h"

#include <QLabel>
#include <QPushButton>

#include "core/report/accuracy_tables.h"
#include "core/study/document/study_data.h"
#include "core/study/run/alignment_benchmark.h"
#include "core/study/run/source_overlap.h"
#include "ui/pages/align/accuracy_view.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/gap_grid_editor.h"
#include "ui/widgets/look.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

/// Work that takes less than this starts without being asked for.
constexpr double kUnaskedSeconds = 10;

Study partFor(const Study& study, const AlignmentBenchmark& benchmark) {
  Study part{.alignmentBenchmarks = {benchmark}};
  for (const std::string& name : benchmark.references)
    part.references.push_back(*findNamed(study.references, name));
  for (const std::string& name : benchmark.matrices) {
    StudyMatrix& matrix = part.matrices.emplace_back(*findNamed(study.matrices, name));
    matrix.training = trainingOf(study, matrix).value_or(TrainingData());
    matrix.recipe = Imported();
  }
  return part;
}

Tasks tasksOf(const Study& part) {
  for (const ReferenceSource& source : part.references) requireUnchanged(source.data);
  return alignmentTasks(part, part.alignmentBenchmarks.front());
}

std::vector<SummarisedAccuracy> readAccuracy(const Study& part, const Path& file, Progress& progress) {
  const Study usable = usablePart(part, progress);
  const AlignmentBenchmark& benchmark = usable.alignmentBenchmarks.front();
  std::vector<SummarisedAccuracy> all;
  for (AccuracyResults& results : storedAccuracy(usable, benchmark, ResultStore::of(file), progress))
    if (!results.matrices.empty()) all.emplace_back(std::move(results), benchmark.bootstrap, progress);
  return all;
}

}  // namespace

AlignmentBenchmarkTab::AlignmentBenchmarkTab(Workspace& workspace)
    : workspace_(workspace),
      benchmark_(described(new ItemPicker(workspace.document, StudyPart::AlignmentBenchmark),
                           "alignmentBenchmark", tr("Saved setup"))),
      references_(
          described(new ItemListPicker(workspace.document, StudyPart::Reference), "benchmarkReferences",
                    tr("Reference alignments"),
                    tr("Trusted alignments, whose sequences are aligned again and compared with them."))),
      matrices_(described(new ItemListPicker(workspace.document, StudyPart::Matrix), "benchmarkMatrices",
                          tr("Matrices"))),
      gaps_(new GapGridEditor),
      run_(mainButton("runAlignments", tr("Run"), "play-fill",
                      tr("Results are kept as they finish, so a run that was stopped goes on from there."))),
      status_(quietLabel({}, "alignmentStatus")),
      warnings_(quietLabel({}, "alignmentWarnings")),
      view_(new AccuracyView(workspace.document)),
      results_(new EmptyState(view_)),
      reading_(workspace.jobs),
      planning_(workspace.jobs) {
  QPushButton* add = quietButton("newAlignmentBenchmark", tr("New Setup"), tr("New alignment benchmark"));
  status_->setWordWrap(false);
  settings_ = controlColumn({withHint(benchmark_, add), references_, matrices_, gaps_, view_->inputs()});
  part_ = {sideBySide({status_, run_}), stacked({settings_})};
  fillWith(this, stacked({results_, warnings_}));
  results_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

  connect(view_, &AccuracyView::answered, this, &AlignmentBenchmarkTab::setAnswer);
  connect(results_, &QStackedWidget::currentChanged, this, [this](int isEmpty) {
    view_->inputs()->setVisible(!isEmpty);
    if (isEmpty) setAnswer({});
  });

  connect(benchmark_, &ItemPicker::chosen, this, &AlignmentBenchmarkTab::refresh);
  connect(add, &QPushButton::clicked, this, &AlignmentBenchmarkTab::addBenchmark);
  for (ItemListPicker* picker : {references_, matrices_})
    connect(picker, &ItemListPicker::chosen, this, &AlignmentBenchmarkTab::applyControls);
  connect(gaps_, &GapGridEditor::chosen, this, &AlignmentBenchmarkTab::applyControls);
  connect(run_, &QPushButton::clicked, this,
          [this] { isRunning() ? workspace_.jobs.pool().cancel(runs_.at(subject_->name()).job) : start(); });
  connect(&workspace.jobs, &JobBridge::ended, this, &AlignmentBenchmarkTab::forget);
  connect(&workspace.document, &Document::changed, this, &AlignmentBenchmarkTab::followDocument);
  connect(&workspace, &Workspace::dataProblemsChanged, this, [this] {
    showResults();
    if (subject_) plan(false);
  });
}

/// Also while hidden: results must land beside the study when that is saved under a new name.
void AlignmentBenchmarkTab::followDocument() {
  const Document& document = workspace_.document;
  for (const auto& [name, running] : runs_) {
    if (running.job->progress().isCancelled()) continue;
    const bool isWanted = findNamed(document.study().alignmentBenchmarks, name) != nullptr;
    if (isWanted && running.subject.file == document.file()) continue;
    workspace_.jobs.pool().cancel(running.job);
    if (isWanted) run({running.subject.study, document.file()});
  }
}

void AlignmentBenchmarkTab::refresh() {
  const Study& study = workspace_.document.study();
  const AlignmentBenchmark* benchmark = findNamed(study.alignmentBenchmarks, benchmark_->name());
  settings_->setEnabled(benchmark != nullptr);
  if (!benchmark) {
    run_->setEnabled(false);
    status_->clear();
    warnings_->hide();
    subject_.reset();
    reading_.cancel();
    planning_.cancel();
    if (!study.references.empty())
      return results_->showMessage(tr("An alignment benchmark realigns the study's references with several "
                                      "matrices, and scores the results."),
                                   tr("New Benchmark"), [this] { addBenchmark(); });
    return results_->showMessage(
        tr("To find out which matrix aligns best, add reference alignments: a folder with "
           "in/ and ref/, such as BAliBASE, or any alignment database."),
        tr("Add References…"), [this] { workspace_.askForData(StudyPart::Reference); });
  }

  Subject subject{partFor(study, *benchmark), workspace_.document.file()};
  if (subject == subject_) return;
  if (!subject_ || subject_->name() != subject.name()) results_->showMessage({});
  subject_ = std::move(subject);
  references_->setNames(benchmark->references);
  matrices_->setNames(benchmark->matrices);
  gaps_->setGrid(benchmark->gaps);
  showResults();
  plan(true);
}

void AlignmentBenchmarkTab::choose(const std::string& benchmark) {
  benchmark_->setName(benchmark);
}

void AlignmentBenchmarkTab::addBenchmark() {
  std::string name;
  workspace_.document.edit(tr("Add an Alignment Benchmark"), [&](Study& study) {
    AlignmentBenchmark benchmark{.name = tr("Alignment").toStdString(), .gaps = {.grows = true}};
    if (!study.references.empty()) benchmark.references = {study.references.back().name};
    if (study.matrices.empty()) holdMatrices(study, {"BLOSUM62", "VTML200"});
    for (const StudyMatrix& matrix : study.matrices) benchmark.matrices.push_back(matrix.name);
    name = addNamed(study.alignmentBenchmarks, std::move(benchmark));
  });
  choose(name);
}

void AlignmentBenchmarkTab::applyControls() {
  workspace_.notes.attempt([this] {
    workspace_.document.edit(tr("Change %1").arg(benchmark_->currentText()), [this](Study& study) {
      holdMatrices(study, matrices_->names());
      AlignmentBenchmark& benchmark = *findNamed(study.alignmentBenchmarks, benchmark_->name());
      benchmark.references = references_->names();
      benchmark.matrices = matrices_->names();
      benchmark.gaps = gaps_->grid();
    });
  });
}

void AlignmentBenchmarkTab::showResults() {
  if (!subject_) return;
  reading_.run(
      tr("Reading the results of %1").arg(toQt(subject_->name())), Lane::Interactive,
      [subject = *subject_](Progress& progress) {
        return readAccuracy(subject.study, subject.file, progress);
      },
      [this](std::vector<SummarisedAccuracy> results) {
        QStringList warnings;
        for (const SummarisedAccuracy& source : results)
          for (const Message& caveat : accuracyCaveats(source.results)) warnings << toQt(caveat);
        warnings_->setText(warnings.join(u'\n'));
        warnings_->setVisible(!warnings.isEmpty());
        if (results.empty()) {
          const bool isSetUp = !subject_->study.references.empty() && !subject_->study.matrices.empty();
          return results_->showMessage(isSetUp ? tr("Each matrix appears here once the benchmark has run it.")
                                               : tr("Choose references and matrices on the left."));
        }
        view_->setResults(std::move(results));
        results_->showContent();
      });
}

void AlignmentBenchmarkTab::plan(bool mayStart) {
  plan_.reset();
  showStatus();
  planning_.run(
      tr("Planning %1").arg(toQt(subject_->name())), Lane::Interactive,
      [subject = *subject_](Progress& progress) {
        const Tasks left = unfinished(tasksOf(subject.study), ResultStore::of(subject.file));
        return Plan{!left.empty(), estimateSeconds(left, progress)};
      },
      [this, mayStart](Plan plan) {
        plan_ = plan;
        const bool isOutdated = isRunning() && runs_.at(subject_->name()).subject != subject_;
        if (isOutdated || (mayStart && !isRunning() && plan_->seconds < kUnaskedSeconds)) start();
        showStatus();
      },
      [this](const QString& error) { status_->setText(error); });
}

void AlignmentBenchmarkTab::start() {
  if (auto old = runs_.extract(subject_->name())) workspace_.jobs.pool().cancel(old.mapped().job);
  if (plan_->hasWork) run(*subject_);
  showStatus();
}

void AlignmentBenchmarkTab::run(const Subject& subject) {
  const auto onStored = [this, post = workspace_.jobs.poster(this)] {
    post([this] { reading_.whenIdle([this] { showResults(); }); });
  };
  const auto work = [subject, onStored](Progress& progress) {
    runTasks(tasksOf(subject.study), ResultStore::of(subject.file), onStored, progress);
  };
  runs_[subject.name()] = {subject, workspace_.jobs.run(this, toQt(subject.name()), Lane::Long, work, [] {})};
}

void AlignmentBenchmarkTab::forget(const Job* job) {
  const bool wasOurs =
      std::erase_if(runs_, [job](const auto& entry) { return entry.second.job.get() == job; }) > 0;
  if (wasOurs && subject_ && !planning_.isRunning()) plan(false);
}

void AlignmentBenchmarkTab::showStatus() {
  const bool hasWork = plan_ && plan_->hasWork;
  run_->setText(isRunning() ? tr("Stop") : tr("Run"));
  run_->setIcon(themedIcon(isRunning() ? "stop-fill" : "play-fill", QPalette::HighlightedText));
  run_->setEnabled(isRunning() || hasWork);
  const bool isEmpty = subject_->study.references.empty() || subject_->study.matrices.empty();
  status_->setText(isRunning()         ? tr("Aligning…")
                   : hasWork           ? tr("About %1 of work is left.").arg(durationText(plan_->seconds))
                   : plan_ && !isEmpty ? tr("All results are in.")
                                       : QString());
}

void AlignmentBenchmarkTab::setAnswer(const Answer& answer) {
  part_.answer = answer;
  emit answered();
}

}  // namespace logodds
