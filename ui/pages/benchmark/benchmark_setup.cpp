#include "ui/pages/benchmark/benchmark_setup.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

#include "ui/pages/benchmark/benchmark_dialogs.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/gap_grid_editor.h"
#include "ui/widgets/pickers.h"

namespace logodds {

BenchmarkSetup::BenchmarkSetup(Workspace& workspace)
    : workspace_(workspace),
      benchmark_(described(new ItemPicker(workspace.document, StudyPart::SearchBenchmark), "benchmarkChoice",
                           tr("Benchmark"),
                           tr("A study can hold several. They share their stored searches."))),
      libraries_(described(new ItemListPicker(workspace.document, StudyPart::Library), "libraries",
                           tr("Libraries"),
                           tr("Labelled sequences. Each library is searched against itself."))),
      matrices_(
          described(new ItemListPicker(workspace.document, StudyPart::Matrix), "matrices", tr("Matrices"))),
      gaps_(new GapGridEditor),
      preview_(described(new QComboBox, "preview", tr("Search"),
                         tr("A preview is quick: it searches a seeded sample of whole superfamilies."))),
      status_(plainLabel({}, "status")),
      run_(described(new QPushButton(tr("Run")), "run", tr("Run or stop"),
                     tr("Finished searches are kept, and never repeated."))) {
  preview_->addItem(tr("Whole libraries"), 0);
  // Below 500 sequences the statistics need shuffles, and a smaller preview would take longer.
  for (const int size : {600, 1500, 4000}) preview_->addItem(tr("Preview of %1").arg(countText(size)), size);
  auto* options = described(new QPushButton(tr("Options…")), "options", tr("Options"),
                            tr("Statistics, profile search, the error level and the bootstrap"));
  status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  rows->addLayout(controlRow({benchmark_, libraries_, matrices_, makeAddButton(), nullptr, options}));
  rows->addLayout(controlRow({gaps_, preview_, status_, run_}));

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
  auto* button = described(new QPushButton(tr("Add")), "add", tr("Add"));
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  const auto add = [&](const char* id, const QString& text, const std::function<void()>& action) {
    menu->addAction(text, this, action)->setObjectName(id);
  };
  add("addThresholdRange", tr("A Range of Thresholds…"), [this] { addThresholdRange(); });
  add("addOutsideHits", tr("Another Program's Hits…"),
      [this] { BenchmarkDialogs(workspace_, name(), this).addOutsideHits(); });
  add("addCutLibrary", tr("A Library Cut Down by Identity…"),
      [this] { BenchmarkDialogs(workspace_, name(), this).addCutLibrary(); });
  menu->addSeparator();
  add("addBenchmark", tr("Another Benchmark"), [this] { addBenchmark(); });
  return button;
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
    SearchBenchmark benchmark;
    if (const SearchBenchmark* chosen = findNamed(study.searchBenchmarks, name())) {
      benchmark = *chosen;
    } else {
      for (const LibrarySource& library : study.libraries) benchmark.libraries.push_back(library.name);
      holdMatrices(study, {"BLOSUM62"});
      for (const StudyMatrix& matrix : study.matrices) benchmark.matrices.push_back(matrix.name);
    }
    benchmark.name = tr("Benchmark").toStdString();
    added = addNamed(study.searchBenchmarks, std::move(benchmark));
  });
  choose(added);
}

void BenchmarkSetup::addOwnBenchmark() {
  std::string added;
  edit(tr("Add a benchmark"), [&](Study& study, const SearchBenchmark& example) {
    SearchBenchmark benchmark{.name = tr("My data").toStdString()};
    for (const LibrarySource& library : study.libraries)
      if (isOwn(library)) benchmark.libraries.push_back(library.name);
    if (benchmark.libraries.empty()) benchmark.libraries = example.libraries;
    for (const StudyMatrix& matrix : study.matrices)
      if (isOwn(matrix)) benchmark.matrices.push_back(matrix.name);
    if (benchmark.matrices.empty()) benchmark.matrices = example.matrices;
    if (std::ranges::count(benchmark.matrices, "BLOSUM62") == 0) benchmark.matrices.emplace_back("BLOSUM62");
    holdMatrices(study, benchmark.matrices);
    added = addNamed(study.searchBenchmarks, std::move(benchmark));
  });
  choose(added);
}

void BenchmarkSetup::useOnlyLibrary(const std::string& library) {
  if (name().empty()) return addBenchmark();
  edit(tr("Choose libraries"), [&](Study&, SearchBenchmark& benchmark) { benchmark.libraries = {library}; });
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
  matrices_->setNames(benchmark.matrices);
  gaps_->setGrid(benchmark.gaps);
  const QSignalBlocker quiet(preview_);
  const int size = benchmark.previewSize.value_or(0);
  if (preview_->findData(size) < 0) preview_->addItem(tr("Preview of %1").arg(countText(size)), size);
  preview_->setCurrentIndex(preview_->findData(size));
}

void BenchmarkSetup::showStatus(const BenchmarkSnapshot& snapshot, bool isRunning) {
  const QString left = countText(static_cast<double>(snapshot.left.size()));
  const QString planned = countText(static_cast<double>(snapshot.results.planned));
  if (isRunning)
    status_->setText(tr("Searches done: %1 of %2")
                         .arg(countText(static_cast<double>(snapshot.results.finished)), planned));
  else if (snapshot.left.empty() && snapshot.results.planned > 0)
    status_->setText(tr("Searches done: %1 of %2").arg(planned, planned));
  else if (!snapshot.left.empty() && snapshot.obstacle.empty())
    status_->setText(tr("Searches to do: %1, in about %2").arg(left, durationText(snapshot.secondsLeft)));
  else
    status_->clear();
  run_->setText(isRunning ? tr("Stop") : tr("Run"));
  run_->setEnabled(isRunning || (!snapshot.left.empty() && snapshot.obstacle.empty()));
}

}  // namespace logodds
