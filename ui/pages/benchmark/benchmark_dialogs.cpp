#include "ui/pages/benchmark/benchmark_dialogs.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "core/base/error.h"
#include "core/base/integer_range.h"
#include "core/report/search_report.h"
#include "core/study/document/cut_library.h"
#include "core/study/document/study_file.h"
#include "core/study/recipes/counted.h"
#include "ui/pages/common/iteration_controls.h"
#include "ui/pages/common/model_picker.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_questions.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

/// Controls below an explanation, each led by its title.
class FormDialog : public QDialog {
 public:
  FormDialog(QWidget* parent, const QString& title, const QString& explanation)
      : QDialog(parent), form_(new QFormLayout(this)) {
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 66);
    form_->addRow(plainLabel(explanation));
  }

  template <class Control>
  Control* add(Control* control, const QString& name, const QString& title, const QString& tip = {}) {
    described(control, name, title, tip);
    if constexpr (std::is_same_v<Control, QCheckBox>) {
      control->setText(title);
      form_->addRow(control);
    } else if constexpr (std::is_same_v<Control, IterationControls>) {
      form_->addRow(control);
    } else {
      form_->addRow(title, control);
    }
    return control;
  }

  /// Stays open, and says why, for as long as `check` throws an Error.
  bool ask(const std::function<void()>& check = [] {}) {
    QLabel* complaint = plainLabel({}, "complaint");
    complaint->setForegroundRole(QPalette::BrightText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form_->addRow(complaint);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
      try {
        check();
        accept();
      } catch (const Error& error) {
        complaint->setText(toQt(error.message()));
        fitText();
      }
    });
    fitText();
    return exec() == Accepted;
  }

 private:
  /// A dialog's own size allows too few lines for text that wraps.
  void fitText() {
    ensurePolished();
    setMinimumHeight(heightForWidth(minimumWidth()));
  }

  QFormLayout* form_;
};

std::vector<int> rangeOf(const QSpinBox& first, const QSpinBox& last, const QSpinBox& step) {
  const auto [lowest, highest] = std::minmax({first.value(), last.value()});
  std::vector<int> values;
  for (int value = lowest; value <= highest; value += step.value()) values.push_back(value);
  return values;
}

QSpinBox* spinBox(int lowest, int highest, int value) {
  auto* box = new QSpinBox;
  box->setRange(lowest, highest);
  box->setValue(value);
  return box;
}

void appendOnce(Names& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
}

}  // namespace

void editBenchmark(Document& document, const std::string& name, const QString& description,
                   const std::function<void(Study&, SearchBenchmark&)>& change) {
  document.edit(description, [&](Study& study) {
    if (SearchBenchmark* benchmark = findNamed(study.searchBenchmarks, name)) change(study, *benchmark);
    keepToOneAlphabet(study);
  });
}

SearchBenchmark BenchmarkDialogs::current() const {
  const SearchBenchmark* benchmark = findNamed(workspace_.document.study().searchBenchmarks, benchmark_);
  return benchmark ? *benchmark : SearchBenchmark();
}

void BenchmarkDialogs::askForProfileOptions(QWidget* parent, IterationOptions& options) {
  FormDialog dialog(parent, tr("Profile Options"),
                    tr("They hold for every profile search of this benchmark."));
  auto* controls = dialog.add(new IterationControls(true), "profileControls", tr("Profile Options"));
  controls->hideRounds();
  controls->setOptions(options);
  auto* pseudocount = dialog.add(new QDoubleSpinBox, "pseudocount", tr("Pseudocount"),
                                 tr("How much the matrix counts in a profile, beside the hits"));
  pseudocount->setRange(0, 1000);
  pseudocount->setSpecialValueText(tr("by each column's conservation"));
  pseudocount->setValue(options.pseudocount.value_or(0));
  const double shown = pseudocount->value();
  if (!dialog.ask()) return;
  options = controls->options();
  if (const double value = pseudocount->value(); value != shown)
    options.pseudocount = value > 0 ? std::optional(value) : std::nullopt;
}

void BenchmarkDialogs::setOptions() const {
  SearchBenchmark edited = current();
  FormDialog dialog(
      parent_, tr("Benchmark Options"),
      tr("Each way of searching gets a curve of its own. Changing how hits are judged needs no new search."));
  const std::array boxes{
      dialog.add(new QCheckBox, "checked", tr("Search with checked statistics"),
                 tr("Right for any library. Tags and low complexity make no hit significant.")),
      dialog.add(new QCheckBox, "twoWay", tr("Search with two-way statistics"),
                 tr("Also corrects for subjects that score high against everything.")),
      dialog.add(new QCheckBox, "neighbours", tr("Search with neighbour statistics"),
                 tr("Two-way, and pairs that share significant hits move up.")),
      dialog.add(new QCheckBox, "ssearch", tr("Search with SSEARCH's statistics"),
                 tr("As in the papers: each query's scores are regressed on the subjects' lengths.")),
      dialog.add(new QCheckBox, "ssearchTwoWay", tr("Search with SSEARCH's statistics, two-way"),
                 tr("Also corrects for subjects that score high against everything.")),
      dialog.add(new QCheckBox, "ssearchNeighbours", tr("Search with SSEARCH's statistics and neighbours"),
                 tr("Two-way, and pairs that share significant hits move up."))};
  QStringList profileRounds;
  for (const SearchMethod& method : edited.methods) {
    if (method.profile.rounds > 1) profileRounds << QString::number(method.profile.rounds);
    if (method.profile.rounds == 1) boxes[static_cast<size_t>(method.statistics)]->setChecked(true);
  }
  profileRounds.removeDuplicates();
  auto* rounds = dialog.add(new QLineEdit(profileRounds.join(',')), "rounds", tr("Profile search rounds"),
                            tr("Also search with profiles, for at most this many rounds: 10, or 2,5,10."));
  rounds->setPlaceholderText(tr("none"));
  IterationOptions profile = std::ranges::max(edited.methods, {}, [](const SearchMethod& method) {
                               return method.profile.rounds;
                             }).profile;
  auto* profileButton = dialog.add(new QPushButton(tr("Profile Options…")), "profileOptions", {});
  profileButton->setAutoDefault(false);
  profileButton->setEnabled(!profileRounds.isEmpty());
  QObject::connect(rounds, &QLineEdit::textChanged, profileButton,
                   [=](const QString& text) { profileButton->setEnabled(!text.isEmpty()); });
  QObject::connect(profileButton, &QPushButton::clicked, [&] { askForProfileOptions(&dialog, profile); });
  auto* errors =
      dialog.add(new QDoubleSpinBox, "errorsPerQuery", tr("Errors per query"),
                 tr("Coverage is compared where the ranking has made this many errors for each query."));
  errors->setDecimals(4);
  errors->setRange(0, kDeepestErrorsPerQuery);
  errors->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
  errors->setValue(edited.errorsPerQuery);
  auto* normalisation =
      dialog.add(new QComboBox, "normalisation", tr("Measure"),
                 tr("Quadratic counts each superfamily alike, linear each sequence, plain each pair."));
  for (const Normalisation one : {Normalisation::Quadratic, Normalisation::Linear, Normalisation::Plain})
    normalisation->addItem(toQt(coverageName(one)));
  normalisation->setCurrentIndex(static_cast<int>(edited.normalisation));
  auto* sameFold = dialog.add(new QCheckBox, "sameFold", tr("Ignore hits between superfamilies of one fold"),
                              tr("They may be distant homologs. The papers count them as errors."));
  sameFold->setChecked(edited.sameFold == SameFold::Ignore);
  auto* exhaustive = dialog.add(
      new QCheckBox, "exhaustive", tr("Search every gap setting in full"),
      tr("Otherwise a large library is screened, and only the leading settings are searched in full."));
  exhaustive->setChecked(edited.exhaustive);
  auto* bootstrap =
      dialog.add(spinBox(20, 100000, edited.bootstrap.rounds), "bootstrapRounds", tr("Bootstrap rounds"),
                 tr("How often the sequences are reweighted, to see how much is chance."));
  auto* seed = dialog.add(spinBox(0, INT_MAX, static_cast<int>(edited.bootstrap.seed & INT_MAX)), "seed",
                          tr("Seed"), tr("For the bootstrap and the preview's sample."));

  // A study file may hold more digits than these two boxes, so they count only once they are changed.
  QObject::connect(errors, &QDoubleSpinBox::valueChanged,
                   [&](double value) { edited.errorsPerQuery = value; });
  QObject::connect(seed, &QSpinBox::valueChanged,
                   [&](int value) { edited.bootstrap.seed = static_cast<uint64_t>(value); });

  const auto readMethods = [&] {
    std::vector<Statistics> statistics;
    for (size_t index = 0; index < boxes.size(); ++index)
      if (boxes[index]->isChecked()) statistics.push_back(static_cast<Statistics>(index));
    const std::string text = rounds->text().remove(' ').toStdString();
    std::vector<int> counts;
    if (!text.empty()) counts = parseIntegerRange(text, rounds->accessibleName().toStdString());
    std::erase(counts, 1);
    if (statistics.empty())
      statistics.push_back(current().methods.back().statistics);
    else
      counts.insert(counts.begin(), 1);
    edited.methods = searchMethods(statistics, counts, profile);
    validateSettings(edited);
  };
  if (!dialog.ask(readMethods)) return;
  editBenchmark(workspace_.document, benchmark_, tr("Change the benchmark's options"),
                [&](Study&, SearchBenchmark& benchmark) {
                  benchmark.methods = edited.methods;
                  benchmark.exhaustive = exhaustive->isChecked();
                  benchmark.errorsPerQuery = edited.errorsPerQuery;
                  benchmark.normalisation = static_cast<Normalisation>(normalisation->currentIndex());
                  benchmark.sameFold = sameFold->isChecked() ? SameFold::Ignore : SameFold::Error;
                  benchmark.bootstrap = {bootstrap->value(), edited.bootstrap.seed};
                });
}

void BenchmarkDialogs::addThresholdRange() const {
  Document& document = workspace_.document;
  if (document.study().alignments.empty()) return workspace_.askForData(StudyPart::Alignments);
  FormDialog dialog(
      parent_, tr("Add a Range of Thresholds"),
      tr("Derives one matrix for each clustering threshold, and adds them all to the benchmark."));
  auto* source = dialog.add(new ItemPicker(document, StudyPart::Alignments), "source", tr("Alignments"));
  auto* method = dialog.add(new QComboBox, "method", tr("Method"));
  for (const Method one : kMethods) method->addItem(toQt(rulesOf(one).name));
  method->setCurrentText(toQt(rulesOf(document.study().alignments[0].options.method).name));
  auto* first = dialog.add(spinBox(0, 100, 30), "first", tr("From (% identity)"));
  auto* last = dialog.add(spinBox(0, 100, 90), "last", tr("To (% identity)"));
  auto* step = dialog.add(spinBox(1, 100, 10), "step", tr("In steps of"));
  if (!dialog.ask()) return;
  addMatrices(tr("Add %1 matrices").arg(method->currentText()),
              [from = *findNamed(document.study().alignments, source->name()),
               how = kMethods[method->currentIndex()], thresholds = rangeOf(*first, *last, *step)](
                  Progress& progress) { return deriveRange(from, how, thresholds, progress); });
}

void BenchmarkDialogs::addDistanceRange() const {
  FormDialog dialog(
      parent_, tr("Add a Range of Distances"),
      tr("Makes one matrix for each distance under a model, and adds them all to the benchmark."));
  auto* model = dialog.add(new ModelPicker(workspace_.document), "model", tr("Model"));
  auto* first = dialog.add(spinBox(1, 1000, 120), "first", tr("From (PAM)"));
  auto* last = dialog.add(spinBox(1, 1000, 280), "last", tr("To (PAM)"));
  auto* step = dialog.add(spinBox(1, 1000, 40), "step", tr("In steps of"));
  if (!dialog.ask()) return;
  addMatrices(tr("Add %1 matrices").arg(model->currentText()),
              [choice = model->choice(), pams = rangeOf(*first, *last, *step)](Progress& progress) {
                const SubstitutionModel chosen = ModelPicker::load(choice, progress).model;
                std::vector<StudyMatrix> matrices;
                matrices.reserve(pams.size());
                for (const int pam : pams) matrices.push_back(FromModel{chosen, pam / 100.0}.make());
                return matrices;
              });
}

void BenchmarkDialogs::addMatrices(const QString& title,
                                   std::function<std::vector<StudyMatrix>(Progress&)> make) const {
  Document& document = workspace_.document;
  workspace_.jobs.run(&document, title, Lane::Long, std::move(make),
                      [&document, name = benchmark_, title](const std::vector<StudyMatrix>& matrices) {
                        editBenchmark(document, name, title, [&](Study& study, SearchBenchmark& benchmark) {
                          for (const StudyMatrix& matrix : matrices)
                            appendOnce(benchmark.matrices, includeMatrix(study, matrix));
                        });
                      });
}

void BenchmarkDialogs::addOutsideHits() const {
  const Names libraries = current().libraries;
  if (libraries.empty()) return workspace_.askForData(StudyPart::Library);
  askForHits(workspace_, toQt(libraries), parent_);
}

void BenchmarkDialogs::addCutLibrary() const {
  Document& document = workspace_.document;
  if (document.study().libraries.empty()) return workspace_.askForData(StudyPart::Library);
  FormDialog dialog(
      parent_, tr("Cut a Library Down"),
      tr("Close relatives are easy to find with any matrix. This writes a library in which no two "
         "sequences are more identical than you choose, and adds it to the benchmark."));
  auto* source = dialog.add(new ItemPicker(document, StudyPart::Library), "library", tr("Library"));
  auto* identity = dialog.add(spinBox(5, 100, 20), "identity", tr("Maximum identity (%)"));
  if (const Names libraries = current().libraries; !libraries.empty()) source->setName(libraries[0]);
  if (!dialog.ask()) return;
  const QString title = tr("Cut %1 down").arg(source->currentText());
  const QString suggestion = QStringLiteral("%1-%2.fa").arg(source->currentText(), identity->cleanText());
  saveAs(parent_, dialog.windowTitle(), suggestion, tr("FASTA (*.fa *.fasta)"), [&](const Path& file) {
    workspace_.jobs.run(
        &document, title, Lane::Long,
        [from = *findNamed(document.study().libraries, source->name()), percent = identity->value(),
         file](Progress& progress) { return writeCutLibrary(from, percent, file, progress); },
        [&document, name = benchmark_, title](const LibrarySource& cut) {
          editBenchmark(document, name, title, [&](Study& study, SearchBenchmark& benchmark) {
            benchmark.libraries.push_back(addNamed(study.libraries, cut));
          });
        });
  });
}

}  // namespace logodds
