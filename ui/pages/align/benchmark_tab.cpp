#include "ui/pages/align/benchmark_tab.h"

#include <QLabel>
#include <QPushButton>

#include "core/report/accuracy_tables.h"
#include "core/study/run/alignment_benchmark.h"
#include "ui/pages/align/accuracy_view.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/gap_grid_editor.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/run_button.h"

namespace logodds {
namespace {

/// Work that takes less than this starts without being asked for.
constexpr double kUnaskedSeconds = 10;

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
      runner_(workspace, StudyPart::AlignmentBenchmark, std::bind_front(&AlignmentBenchmarkTab::read, this),
              [](const RunState& state) { return state.secondsLeft < kUnaskedSeconds; }) {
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
  connect(run_, &QPushButton::clicked, &runner_, &RunController::runOrStop);
}

void AlignmentBenchmarkTab::refresh() {
  const Study& study = workspace_.document.study();
  const AlignmentBenchmark* benchmark = findNamed(study.alignmentBenchmarks, benchmark_->name());
  settings_->setEnabled(benchmark != nullptr);
  runner_.watch(benchmark_->name());
  if (std::exchange(shown_, benchmark_->name()) != benchmark_->name()) results_->showMessage({});
  if (!benchmark) {
    run_->setEnabled(false);
    status_->clear();
    warnings_->hide();
    if (!study.references.empty())
      return results_->showMessage(tr("An alignment benchmark realigns the study's references with several "
                                      "matrices, and scores the results."),
                                   tr("New Benchmark"), [this] { addBenchmark(); });
    return results_->showMessage(
        tr("To find out which matrix aligns best, add reference alignments: a folder with "
           "in/ and ref/, such as BAliBASE, or any alignment database."),
        tr("Add References…"), [this] { workspace_.askForData(StudyPart::Reference); });
  }

  references_->setNames(benchmark->references);
  if (!benchmark->references.empty()) matrices_->setAlphabet(alphabetOf(study, *benchmark));
  matrices_->setNames(benchmark->matrices);
  gaps_->setGrid(benchmark->gaps);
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
    keepToOneAlphabet(study);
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
      keepToOneAlphabet(study);
    });
  });
}

std::function<void()> AlignmentBenchmarkTab::read(const Study& study, const std::string& name,
                                                  const ResultStore& store) {
  const AlignmentBenchmark& benchmark = *findNamed(study.alignmentBenchmarks, name);
  auto all = std::make_shared<std::vector<SummarisedAccuracy>>();
  for (AccuracyResults& results : storedAccuracy(study, benchmark, store))
    if (!results.matrices.empty()) all->emplace_back(std::move(results));
  const bool isSetUp = !benchmark.references.empty() && !benchmark.matrices.empty();
  return [this, all, isSetUp] { showResults(std::move(*all), isSetUp); };
}

void AlignmentBenchmarkTab::showResults(std::vector<SummarisedAccuracy> results, bool isSetUp) {
  const RunState& state = runner_.state();
  showRunOrStop(*run_, state.isRunning, state.canRun());
  status_->setText(!state.problems.empty()   ? toQt(state.problems.front().message())
                   : !state.obstacle.empty() ? toQt(state.obstacle)
                   : state.isRunning         ? tr("Aligning…")
                   : state.toMeasure > 0
                       ? tr("About %1 of work is left.").arg(durationText(state.secondsLeft))
                   : isSetUp ? tr("All results are in.")
                             : QString());
  QStringList warnings;
  for (const SummarisedAccuracy& source : results)
    for (const Message& caveat : accuracyCaveats(source.results)) warnings << toQt(caveat);
  warnings_->setText(warnings.join(u'\n'));
  warnings_->setVisible(!warnings.isEmpty());
  if (results.empty())
    return results_->showMessage(isSetUp ? tr("Each matrix appears here once the benchmark has run it.")
                                         : tr("Choose references and matrices on the left."));
  view_->setResults(std::move(results));
  results_->showContent();
}

void AlignmentBenchmarkTab::setAnswer(const Answer& answer) {
  part_.answer = answer;
  emit answered();
}

}  // namespace logodds
