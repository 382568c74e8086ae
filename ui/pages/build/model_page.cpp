#include "ui/pages/build/model_page.h"

#include <QLabel>
#include <QSpinBox>
#include <QTabBar>

#include "core/derive/models/model_matrix.h"
#include "core/formats/matrices/model_file.h"
#include "core/matrix/matrix_facts.h"
#include "core/report/figures/derivation_figures.h"
#include "ui/pages/build/distance_control.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pickers.h"

namespace logodds {

ModelPage::ModelPage(Workspace& workspace)
    : RecipePage(workspace), answer_(new AnswerBox), loading_(workspace.jobs), opening_(workspace.jobs) {
  QWidget* inputs = makeInputs();
  holder_ = new EmptyState(makeResults());
  save_ = plainButton("saveModel", tr("Save Model…"),
                      tr("Writes the model to a file for IQ-TREE, RAxML or PAML"));
  arrangeRecipe({tr("What matrix does a model give?"), {save_}, inputs, answer_, holder_});
  connect(save_, &QPushButton::clicked, this, &ModelPage::saveFile);
  connect(&loading_, &LatestJob::interrupted, this,
          [this] { showAbsence(tr("The work was cancelled."), true); });
}

QWidget* ModelPage::makeInputs() {
  models_ = described(new ModelPicker(document()), "model", tr("Model"),
                      tr("The rates at which residues replace each other"));
  QPushButton* browse = quietButton("openModel", tr("Open a File…"), tr("A model from PAML or IQ-TREE"));
  QPushButton* estimate =
      quietButton("estimateModel", tr("Estimate…"), tr("Adds alignments, and estimates a model from them"));
  distance_ = new DistanceControl;
  scale_ = unitBox();
  reference_ =
      described(new ItemPicker(document(), StudyPart::Matrix), "reference", tr("Compared with"),
                tr("The matrix whose entropy is matched, and from which the heatmap shows differences"));
  reference_->setName("BLOSUM62");
  match_ =
      plainButton("match", tr("Match Its Entropy"),
                  tr("Sets the distance with the relative entropy of the other matrix. Only at equal entropy "
                     "are two matrices compared fairly."));
  view_ = described(new QComboBox, "view", tr("The heatmap shows"));
  view_->addItems({tr("Scores"), QString()});

  connect(models_, &QComboBox::activated, this, &Page::invalidate);
  connect(reference_, &ItemPicker::chosen, this, &Page::invalidate);
  connect(browse, &QPushButton::clicked, this, [this] { open(askForFiles(this, tr("Open a Model"))); });
  connect(estimate, &QPushButton::clicked, this, [this] { workspace().askForData(StudyPart::Alignments); });
  connect(distance_, &DistanceControl::changed, this, &ModelPage::showMatrix);
  connect(scale_, &QSpinBox::valueChanged, this, &ModelPage::showMatrix);
  connect(view_, &QComboBox::currentIndexChanged, this, &ModelPage::showMatrix);
  connect(match_, &QPushButton::clicked, this, [this] {
    workspace().notes.attempt([this] { distance_->setDistance(distanceMatching(*state_.process, other_)); });
  });
  return controlColumn({withHint(models_, sideBySide({browse, estimate, nullptr})), distance_, scale_,
                        withHint(reference_, match_), view_});
}

QWidget* ModelPage::makeResults() {
  heatmap_ = new HeatmapPlot("matrix", tr("The model's matrix"));
  details_ = new ModelDetails;
  QTabBar* tabs = tabRow("details", tr("Details"), ModelDetails::titles());
  connect(tabs, &QTabBar::currentChanged, details_, &QStackedWidget::setCurrentIndex);
  connect(details_, &ModelDetails::distanceChosen, distance_, &DistanceControl::setDistance);
  connect(heatmap_, &HeatmapPlot::cellClicked, this, [this](int row, int column) {
    state_.cell = {row, column};
    showMatrix();
  });
  return stacked({tabs, splitter(Qt::Horizontal, {{heatmap_, 11}, {details_, 9}})});
}

void ModelPage::reveal(StudyPart /*part*/, const std::string& name) {
  models_->setAlignments(name);
}

void ModelPage::readOther() {
  reference_->setAlphabet(estimate_.model.alphabet);
  if (const auto other = document().matrix(reference_->name()); other && other_ != *other) {
    other_ = static_cast<const SubstitutionMatrix&>(*other);
    state_.other = other_.name;
    state_.otherEntropy = matrixFacts(other_).entropy;
    view_->setItemText(1, tr("Difference from %1").arg(toQt(other_.name)));
  }
}

void ModelPage::refresh() {
  readOther();
  if (choice_ != models_->choice()) return loadChoice();
  showMatrix();
}

void ModelPage::loadChoice() {
  choice_ = models_->choice();
  loading_.cancel();
  if (const auto* model = std::get_if<SubstitutionModel>(&*choice_)) return takeModel({*model});
  const QString title = tr("Estimating a model from %1").arg(toQt(std::get<AlignmentSource>(*choice_).name));
  showAbsence(title + "…", false);
  loading_.run(
      title, Lane::Interactive,
      [choice = *choice_](Progress& progress) { return ModelPicker::load(choice, progress); },
      [this](ModelEstimate estimate) { takeModel(std::move(estimate)); },
      [this](const QString& error) { showAbsence(error, true); });
}

void ModelPage::takeModel(ModelEstimate estimate) {
  try {
    state_.process = std::make_shared<const MarkovProcess>(estimate.model);
  } catch (const Error& error) {
    return showAbsence(toQt(error.message()), false);
  }
  if (estimate_.model.name.empty() || estimate_.model.alphabet != estimate.model.alphabet)
    state_.cell = estimate.model.alphabet.isProtein() ? std::pair(codeOf('W'), codeOf('Y'))
                                                      : std::pair<Code, Code>(0, 1);
  estimate_ = std::move(estimate);
  distance_->setProcess(state_.process);
  readOther();
  showMatrix();
}

void ModelPage::showAbsence(const QString& why, bool canRetry) {
  state_.process.reset();
  distance_->setProcess({});
  showMatrix();
  holder_->showMessage(why, canRetry ? tr("Try Again") : QString(), [this] { loadChoice(); });
}

void ModelPage::showMatrix() {
  save_->setEnabled(state_.process != nullptr);
  match_->setEnabled(state_.process && state_.otherEntropy);
  std::optional<StudyMatrix> matrix;
  const double distance = distance_->distance();
  try {
    if (state_.process)
      matrix = FromModel{estimate_.model, distance}.make(scale_->value() > 0 ? std::optional(scale_->value())
                                                                             : std::nullopt);
  } catch (const Error& error) {
    holder_->showMessage(toQt(error.message()));
  }
  offer(matrix);
  if (!matrix) return answer_->setAnswer({});

  const bool isComparable = matrix->alphabet.goesWith(other_.alphabet);
  heatmap_->setData(view_->currentIndex() == 1 && isComparable ? differenceHeatmap(*matrix, other_)
                                                               : steadyScoreHeatmap(*matrix));
  heatmap_->selectCell(state_.cell.first, state_.cell.second);
  details_->display(state_, distance, *matrix);
  holder_->showContent();
  const QString figures =
      tr("Such relatives are %1% identical, and an aligned pair holds %2 bits, against %3.")
          .arg(numberText(100 * state_.process->identityAt(distance), 1, 'f'),
               numberText(*matrix->entropy, 4, 'f'), numberText(state_.otherEntropy.value_or(NAN), 4, 'f'));
  answer_->setAnswer({suitability(*matrix, other_.name, state_.otherEntropy),
                      estimate_.pairs > 0 ? figures + ' ' + toQt(estimate_.summary()) : figures});
}

void ModelPage::open(const std::vector<Path>& files) {
  if (files.empty()) return;
  opening_.run(
      tr("Reading %1").arg(pathToQt(files.front().filename())), Lane::Interactive,
      [files](Progress& progress) {
        std::vector<SubstitutionModel> models;
        for (const Path& file : files) {
          LineReader lines(file, progress);
          std::ranges::move(readModels(lines), std::back_inserter(models));
        }
        return models;
      },
      [this](const std::vector<SubstitutionModel>& models) {
        for (const SubstitutionModel& model : models) models_->chooseModel(model);
        models_->chooseModel(models.front());
        invalidate();
      });
}

void ModelPage::saveFile() {
  saveAs(this, tr("Save the Model"), toQt(estimate_.model.name) + ".dat", tr("Models (*.dat)"),
         [text = modelText(estimate_.model)](const Path& file) { writeFile(file, text); });
}

RecipePage* makeModelPage(Workspace& workspace) {
  return new ModelPage(workspace);
}

}  // namespace logodds
