#include "ui/pages/build/counted_page.h"

#include <QSplitter>
#include <QTabBar>

#include "core/report/figures/derivation_figures.h"
#include "core/study/document/study_data.h"
#include "ui/pages/build/cell_panel.h"
#include "ui/pages/build/families_panel.h"
#include "ui/pages/build/family_view.h"
#include "ui/pages/build/intervals_panel.h"
#include "ui/pages/build/match_panel.h"
#include "ui/pages/build/matrix_panel.h"
#include "ui/pages/build/recipe_bar.h"
#include "ui/pages/build/series_panel.h"
#include "ui/pages/build/summary_panel.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/pickers.h"

namespace logodds {

template <class Panel>
Panel* CountedPage::adopted(Panel* panel) {
  connect(panel, &BuildPanel::optionsEdited, this, &CountedPage::editOptions);
  connect(panel, &BuildPanel::familyOpened, this, [this](size_t family) {
    familyView_->setFamily(family);
    stage_->setCurrentWidget(familyView_);
    familyView_->setFocus();
  });
  return panel;
}

CountedPage::CountedPage(Workspace& workspace)
    : RecipePage(workspace),
      session_(new BuildSession(workspace, this)),
      answer_(new AnswerBox),
      rereading_(workspace.jobs) {
  holder_ = new EmptyState(makeResults());
  resume_ = plainButton("resume", tr("Resume"), tr("Resume the work"));
  arrangeRecipe({tr("What matrix do my alignments give?"), {resume_}, makeInputs(), answer_, holder_});

  connect(resume_, &QPushButton::clicked, session_, &BuildSession::resume);
  connect(familyView_, &FamilyView::closed, this, [this] { stage_->setCurrentWidget(matrixPanel_); });
  connect(session_, &BuildSession::dataChanged, this, &CountedPage::showAvailability);
  connect(session_, &BuildSession::matrixChanged, this, &CountedPage::offerMatrix);
  for (const auto signal : {&BuildSession::matrixChanged, &BuildSession::referenceChanged})
    connect(session_, signal, this, &CountedPage::showAnswer);
}

QWidget* CountedPage::makeInputs() {
  source_ = described(new ItemPicker(document(), StudyPart::Alignments), "source", tr("Alignments"),
                      tr("The alignments to derive a matrix from"));
  QPushButton* files = quietButton("addSourceFiles", tr("Add Files…"));
  QPushButton* folder = quietButton("addSourceFolder", tr("Add a Folder…"));
  recipeBar_ = adopted(new RecipeBar(*session_));
  matchPanel_ = adopted(new MatchPanel(*session_));

  connect(source_, &ItemPicker::chosen, this, &Page::invalidate);
  connect(files, &QPushButton::clicked, this, [this] { workspace().askForData(StudyPart::Alignments); });
  connect(folder, &QPushButton::clicked, this, [this] { workspace().runCommand("addAlignmentFolder"); });
  connect(recipeBar_, &RecipeBar::dragEnded, this, [this] {
    storeOptions(BuildPanel::tr("Change the threshold"), "threshold");
    ++drags_;
    invalidate();
  });
  return controlColumn({withHint(source_, sideBySide({files, folder, nullptr})), recipeBar_, matchPanel_,
                        matrixPanel_->viewChoice()});
}

QWidget* CountedPage::makeResults() {
  matrixPanel_ = adopted(new MatrixPanel(*session_));
  familyView_ = new FamilyView(*session_);
  stage_ = new QStackedWidget;
  stage_->addWidget(matrixPanel_);
  stage_->addWidget(familyView_);
  QTabBar* tabs = tabRow("details", tr("Details"), {});
  auto* details = new QStackedWidget;
  const auto addTab = [&](BuildPanel* panel, const QString& title) {
    details->addWidget(adopted(panel));
    return tabs->addTab(title);
  };
  addTab(new CellPanel(*session_), tr("Why this score?"));
  addTab(new SeriesPanel(*session_), tr("Which threshold?"));
  const int enough = addTab(new IntervalsPanel(*session_), tr("Is my data enough?"));
  addTab(new FamiliesPanel(*session_), tr("Families"));
  addTab(new SummaryPanel(*session_), tr("Summary"));
  connect(tabs, &QTabBar::currentChanged, details, &QStackedWidget::setCurrentIndex);
  // The heatmap is half of that tab's answer.
  connect(tabs, &QTabBar::currentChanged, this, [this, enough](int tab) {
    using View = MatrixPanel::View;
    if (tab == enough) {
      stage_->setCurrentWidget(matrixPanel_);
      matrixPanel_->setView(View::Uncertainty);
    } else if (matrixPanel_->view() == View::Uncertainty) {
      matrixPanel_->setView(View::Scores);
    }
  });
  return stacked({tabs, splitter(Qt::Horizontal, {{stage_, 11}, {details, 9}})});
}

void CountedPage::reveal(StudyPart /*part*/, const std::string& name) {
  source_->setName(name);
}

void CountedPage::refresh() {
  const AlignmentSource* source = findNamed(study().alignments, source_->name());
  if (!recipeBar_->isDragging()) session_->setSource(source ? *source : AlignmentSource());
  showAvailability();
  matchPanel_->updateReference();
}

void CountedPage::editOptions(const QString& description, const DerivationOptions& options,
                              const QString& mergeKey) {
  session_->setOptions(options);
  // The study hears of a drag only at its end, which keeps each frame short.
  if (!recipeBar_->isDragging()) storeOptions(description, mergeKey);
}

void CountedPage::storeOptions(const QString& description, const QString& mergeKey) {
  document().edit(
      description,
      [this](Study& study) {
        if (AlignmentSource* source = findNamed(study.alignments, session_->source().name))
          source->options = session_->options();
      },
      mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(drags_));
}

void CountedPage::showAvailability() {
  const AlignmentSource& source = session_->source();
  const QString& interruption = session_->interruption();
  recipeBar_->setEnabled(!source.files.empty());
  resume_->setVisible(session_->database() && !interruption.isEmpty());
  if (source.files.empty())
    holder_->showMessage(
        tr("A matrix is derived from alignments of related sequences. Add BLOCKS, Stockholm, FASTA, "
           "Clustal, MSF or PHYLIP files, or drop them on the window."),
        tr("Add Alignments…"), [this] { workspace().askForData(StudyPart::Alignments); });
  else if (session_->database())
    holder_->showContent();
  else if (interruption.isEmpty())
    holder_->showMessage(tr("Reading %1…").arg(toQt(source.name)));
  else
    holder_->showMessage(interruption, tr("Read the Files as They Are Now"), [this] { readAgain(); });
}

void CountedPage::offerMatrix() {
  const SubstitutionMatrix* matrix = session_->matrix();
  if (!matrix) return offer(std::nullopt);
  Counted recipe{session_->source(), 0, 0};
  for (size_t family = 0; family < session_->included().size(); ++family) {
    if (!session_->included()[family]) continue;
    ++*recipe.families;
    *recipe.sequences += static_cast<int>(session_->database()->families[family].rowCount());
  }
  offer(StudyMatrix{*matrix, recipe});
}

void CountedPage::showAnswer() {
  const SubstitutionMatrix* matrix = session_->matrix();
  if (!matrix) {
    const bool isWorking = session_->database() && !session_->current() && session_->interruption().isEmpty();
    return answer_->setAnswer(isWorking ? Answer{tr("Clustering and counting…"), " "} : Answer());
  }
  const std::optional<double> theirs = session_->referenceEntropy();
  const Tally& tally = session_->current()->tally;
  answer_->setAnswer({suitability(*matrix, session_->reference().name, theirs),
                      tr("An aligned pair holds %1 bits (relative entropy), against %2; a chance pair scores "
                         "%3. Counted from %4 pairs in %5 clusters.")
                          .arg(numberText(*matrix->entropy, 4, 'f'), numberText(theirs.value_or(NAN), 4, 'f'),
                               numberText(*matrix->expected, 4, 'f'), toQt(weightMessage(tally.pairs())),
                               countText(tally.clusters))});
}

void CountedPage::readAgain() {
  rereading_.run(
      tr("Checking %1").arg(toQt(session_->source().name)), Lane::Interactive,
      [paths = pathsOf(session_->source())](Progress& /*progress*/) {
        std::vector<DataFile> files;
        std::ranges::transform(paths, std::back_inserter(files), dataFile);
        return files;
      },
      [this, source = session_->source()](const std::vector<DataFile>& files) {
        if (files == source.files) return session_->resume();
        document().edit(tr("Use the changed files"), [&](Study& study) {
          if (AlignmentSource* held = findNamed(study.alignments, source.name)) held->files = files;
        });
      });
}

RecipePage* makeCountedPage(Workspace& workspace) {
  return new CountedPage(workspace);
}

}  // namespace logodds
