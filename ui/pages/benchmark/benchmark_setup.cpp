#include "ui/pages/benchmark/benchmark_setup.h"

#include <QLabel>
#include <QMenu>

#include "core/matrix/matrix_library.h"
#include "ui/pages/benchmark/benchmark_dialogs.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/gap_grid_editor.h"
#include "ui/widgets/look.h"
#include "ui/widgets/pickers.h"
#include "ui/widgets/run_button.h"

namespace logodds {
namespace {

/// The usual matrix of the benchmark's alphabet, and more for a person who brings a library and no matrix.
Names holdRivals(Study& study, const SearchBenchmark& benchmark, bool hasNoMatrix) {
  const Alphabet alphabet = alphabetOf(study, benchmark);
  Names rivals{usualMatrixName(alphabet)};
  if (hasNoMatrix)
    rivals = alphabet.isProtein()
                 ? Names{"BLOSUM62", "BLOSUM50", "CorBLOSUM61", "VTML160", "VTML200", "PAM250"}
                 : builtInMatrixNames(alphabet);
  holdMatrices(study, rivals);
  return rivals;
}

}  // namespace

BenchmarkSetup::BenchmarkSetup(Workspace& workspace)
    : workspace_(workspace),
      benchmark_(described(new ItemPicker(workspace.document, StudyPart::SearchBenchmark), "benchmarkChoice",
                           tr("Saved setup"),
                           tr("A study can hold several. They share their stored searches."))),
      libraries_(described(new ItemListPicker(workspace.document, StudyPart::Library), "libraries",
                           tr("Libraries"),
                           tr("Labelled sequences. Each library is searched against itself."))),
      matrices_(
          described(new ItemListPicker(workspace.document, StudyPart::Matrix), "matrices", tr("Matrices"))),
      outside_(quietLabel({}, "outsideHits")),
      gaps_(new GapGridEditor),
      preview_(described(new QComboBox, "preview", tr("How much to search"),
                         tr("A preview is quick: it searches a seeded sample of whole superfamilies."))),
      status_(quietLabel({}, "status")),
      run_(mainButton("run", tr("Run"), "play-fill", tr("Finished searches are kept, and never repeated."))) {
  preview_->addItem(tr("Whole libraries"), 0);
  // Below 500 sequences the statistics need shuffles, and a smaller preview would take longer.
  for (const int size : {600, 1500, 4000}) preview_->addItem(tr("Preview of %1").arg(countText(size)), size);
  QPushButton* options = plainButton("options", tr("Options…"),
                                     tr("Statistics, profile search, the error level and the bootstrap"));
  status_->setWordWrap(false);
  buttons_ = {status_, makeAddButton(), options, run_};
  fillWith(this, controlColumn({benchmark_, libraries_, withHint(matrices_, outside_), gaps_, preview_}));
  outside_->hide();

  connect(benchmark_, &ItemPicker::chosen, this, &BenchmarkSetup::benchmarkChosen);
  connect(run_, &QPushButton::clicked, this, &BenchmarkSetup::runClicked);
  connect(options, &QPushButton::clicked, this,
          [this] { BenchmarkDialogs(workspace_, name(), this).setOptions(); });
  connect(libraries_, &ItemListPicker::chosen, this, [this] {
    edit(tr("Choose libraries"),
         [&](Study&, SearchBenchmark& benchmark) { benchmark.libraries = libraries_->names(); });
  });
  connect(matrices_, &ItemListPicker::chosen, this, [this] {
    edit(tr("Choose matrices"), [&](Study& study, SearchBenchmark& benchmark) {
      benchmark.matrices = matrices_->names();
      holdMatrices(study, benchmark.matrices);
    });
  });
  connect(gaps_, &GapGridEditor::chosen, this, [this] {
    edit(tr("Change the gap grid"),
         [&](Study&, SearchBenchmark& benchmark) { benchmark.gaps = gaps_->grid(); });
  });
  connect(preview_, &QComboBox::currentIndexChanged, this, [this] {
    const int size = preview_->currentData().toInt();
    edit(tr("Switch the preview"), [&](Study&, SearchBenchmark& benchmark) {
      benchmark.previewSize = size > 0 ? std::optional(size) : std::nullopt;
    });
  });
}

QPushButton* BenchmarkSetup::makeAddButton() {
  auto* button = plainButton("add", tr("Add"));
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  const auto add = [&](const char* id, const QString& text, const std::function<void()>& action) {
    menu->addAction(text, this, action)->setObjectName(id);
  };
  add("addThresholdRange", tr("A Range of Thresholds…"), [this] { addThresholdRange(); });
  add("addDistanceRange", tr("A Range of a Model's Distances…"),
      [this] { BenchmarkDialogs(workspace_, name(), this).addDistanceRange(); });
  add("addOutsideHits", tr("Another Program's Hits…"),
      [this] { BenchmarkDialogs(workspace_, name(), this).addOutsideHits(); });
  add("addCutLibrary", tr("A Library Cut Down by Identity…"),
      [this] { BenchmarkDialogs(workspace_, name(), this).addCutLibrary(); });
  menu->addSeparator();
  add("addBenchmark", tr("A Copy of This Setup"), [this] { addBenchmark(); });
  return button;
}

void BenchmarkSetup::setButtonsShown(bool shown) {
  for (QWidget* button : buttons_) button->setVisible(shown);
}

std::string BenchmarkSetup::name() const {
  return benchmark_->name();
}

void BenchmarkSetup::choose(const std::string& name) {
  benchmark_->setName(name);
}

void BenchmarkSetup::addBenchmark() {
  std::string added;
  workspace_.document.edit(tr("Add a benchmark"), [&](Study& study) {
    SearchBenchmark benchmark{.name = tr("My data").toStdString(), .gaps = {.grows = true}};
    if (const SearchBenchmark* chosen = findNamed(study.searchBenchmarks, name())) {
      benchmark = *chosen;
    } else {
      for (const LibrarySource& library : study.libraries) benchmark.libraries.push_back(library.name);
      holdRivals(study, benchmark, study.matrices.empty());
      for (const StudyMatrix& matrix : study.matrices) benchmark.matrices.push_back(matrix.name);
    }
    added = addNamed(study.searchBenchmarks, std::move(benchmark));
    keepToOneAlphabet(study);
  });
  choose(added);
}

void BenchmarkSetup::addOwnBenchmark() {
  std::string added;
  edit(tr("Add a benchmark"), [&](Study& study, const SearchBenchmark& example) {
    SearchBenchmark benchmark{.name = tr("My data").toStdString(), .gaps = {.grows = true}};
    for (const LibrarySource& library : study.libraries)
      if (isOwn(library)) benchmark.libraries.push_back(library.name);
    if (benchmark.libraries.empty()) benchmark.libraries = example.libraries;
    const Alphabet alphabet = alphabetOf(study, benchmark);
    for (const StudyMatrix& matrix : study.matrices)
      if (isOwn(matrix) && matrix.alphabet.goesWith(alphabet)) benchmark.matrices.push_back(matrix.name);
    for (const std::string& rival : holdRivals(study, benchmark, benchmark.matrices.empty()))
      if (std::ranges::count(benchmark.matrices, rival) == 0) benchmark.matrices.push_back(rival);
    added = addNamed(study.searchBenchmarks, std::move(benchmark));
  });
  choose(added);
}

void BenchmarkSetup::addLibrary(const std::string& library) {
  const Study& study = workspace_.document.study();
  const SearchBenchmark* chosen = findNamed(study.searchBenchmarks, name());
  if (!chosen) return addBenchmark();
  const auto isBrought = [&](const std::string& one) { return isOwn(*findNamed(study.libraries, one)); };
  const bool isAlike = findNamed(study.libraries, library)->alphabet.goesWith(alphabetOf(study, *chosen));
  if (!chosen->libraries.empty() && (!isAlike || std::ranges::none_of(chosen->libraries, isBrought)))
    return addOwnBenchmark();
  if (std::ranges::count(chosen->libraries, library) > 0) return;
  edit(tr("Choose libraries"),
       [&](Study&, SearchBenchmark& benchmark) { benchmark.libraries.push_back(library); });
}

void BenchmarkSetup::addThresholdRange() {
  BenchmarkDialogs(workspace_, name(), this).addThresholdRange();
}

void BenchmarkSetup::edit(const QString& description,
                          const std::function<void(Study&, SearchBenchmark&)>& change) {
  workspace_.notes.attempt([&] { editBenchmark(workspace_.document, name(), description, change); });
}

void BenchmarkSetup::showSettings() {
  const SearchBenchmark& benchmark = *findNamed(workspace_.document.study().searchBenchmarks, name());
  libraries_->setNames(benchmark.libraries);
  if (!benchmark.libraries.empty())
    matrices_->setAlphabet(alphabetOf(workspace_.document.study(), benchmark));
  matrices_->setNames(benchmark.matrices);
  QStringList programs;
  for (const OutsideHits& hits : workspace_.document.study().outsideHits)
    if (std::ranges::count(benchmark.libraries, hits.library) > 0) programs << toQt(hits.name);
  programs.removeDuplicates();
  outside_->setText(tr("Beside the hits of: %1").arg(programs.join(", ")));
  outside_->setVisible(!programs.isEmpty() && !benchmark.previewSize);
  gaps_->setGrid(benchmark.gaps);
  const QSignalBlocker quiet(preview_);
  const int size = benchmark.previewSize.value_or(0);
  if (preview_->findData(size) < 0) preview_->addItem(tr("Preview of %1").arg(countText(size)), size);
  preview_->setCurrentIndex(preview_->findData(size));
}

void BenchmarkSetup::showStatus(const SearchResults& results, const RunState& state) {
  if (state.isRunning || (state.toMeasure == 0 && results.planned > 0))
    status_->setText(
        tr("Searches done: %1 of %2").arg(countText(results.finished), countText(results.planned)));
  else if (state.canRun())
    status_->setText(tr("Searches to do: %1, in about %2")
                         .arg(countText(state.toMeasure), durationText(state.secondsLeft)));
  else
    status_->clear();
  showRunOrStop(*run_, state.isRunning, state.canRun());
}

}  // namespace logodds
