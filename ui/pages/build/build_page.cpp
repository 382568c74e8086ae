#include "ui/pages/build/build_page.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

#include "core/study/study_data.h"
#include "ui/pages/build/build_figures.h"
#include "ui/pages/build/cell_panel.h"
#include "ui/pages/build/families_panel.h"
#include "ui/pages/build/family_view.h"
#include "ui/pages/build/intervals_panel.h"
#include "ui/pages/build/matrix_panel.h"
#include "ui/pages/build/recipe_bar.h"
#include "ui/pages/build/series_panel.h"
#include "ui/pages/build/summary_panel.h"
#include "ui/pages/compare/export_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

const PageRegistration<BuildPage> kBuildPage(
    {"build", kBuildPageOrder, QT_TRANSLATE_NOOP("Page", "Build"), {StudyPart::Alignments}});

}  // namespace

template <class Panel>
Panel* BuildPage::adopted(Panel* panel) {
  connect(panel, &BuildPanel::optionsEdited, this, &BuildPage::editOptions);
  connect(panel, &BuildPanel::familyOpened, this, [this](size_t family) {
    familyView_->setFamily(family);
    stage_->setCurrentWidget(familyView_);
    familyView_->setFocus();
  });
  return panel;
}

BuildPage::BuildPage(Workspace& workspace)
    : Page(workspace), session_(new BuildSession(workspace, this)), rereading_(workspace.jobs) {
  matrixPanel_ = adopted(new MatrixPanel(*session_));
  familyView_ = new FamilyView(*session_);
  seriesPanel_ = adopted(new SeriesPanel(*session_));
  stage_ = new QStackedWidget;
  stage_->addWidget(matrixPanel_);
  stage_->addWidget(familyView_);
  holder_ = new EmptyState(splitter(
      Qt::Horizontal, {{stage_, 21}, {splitter(Qt::Vertical, {{seriesPanel_, 1}, {makeTabs(), 1}}), 19}}));

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(makeTopRow());
  layout->addWidget(holder_, 1);

  connect(familyView_, &FamilyView::closed, this, [this] { stage_->setCurrentWidget(matrixPanel_); });
  connect(session_, &BuildSession::dataChanged, this, &BuildPage::showAvailability);
  connect(session_, &BuildSession::matrixChanged, this, &BuildPage::showButtons);
}

QLayout* BuildPage::makeTopRow() {
  source_ = described(new ItemPicker(document(), StudyPart::Alignments), "source", tr("Alignments"),
                      tr("The alignments to derive a matrix from"));
  recipeBar_ = adopted(new RecipeBar(*session_));
  resume_ = described(new QPushButton(tr("Resume")), "resume", tr("Resume the work"));
  keep_ = described(new QPushButton(tr("Keep")), "keep", tr("Keep this matrix"),
                    tr("Adds this matrix to the study, to compare, benchmark and search with (Ctrl+D)"));
  export_ = described(new QPushButton(tr("Export…")), "exportDerived", tr("Export this matrix"),
                      tr("Writes this matrix to a file for another program"));
  QHBoxLayout* row = controlRow({source_});
  row->addSpacing(8);
  row->addWidget(recipeBar_, 1);
  row->addSpacing(8);
  for (QPushButton* button : {resume_, keep_, export_}) row->addWidget(button);

  connect(source_, &ItemPicker::chosen, this, &Page::invalidate);
  connect(recipeBar_, &RecipeBar::dragEnded, this, [this] {
    storeOptions(BuildPanel::tr("Change the threshold"), "threshold");
    ++drags_;
    invalidate();
  });
  connect(resume_, &QPushButton::clicked, session_, &BuildSession::resume);
  connect(keep_, &QPushButton::clicked, this, &BuildPage::keep);
  connect(export_, &QPushButton::clicked, this,
          [this] { ExportDialog(workspace(), *session_->matrix(), this).exec(); });
  return row;
}

QTabWidget* BuildPage::makeTabs() {
  auto* tabs = described(new QTabWidget, "details", tr("Details"));
  tabs->addTab(adopted(new CellPanel(*session_)), tr("Why this score?"));
  const int enough = tabs->addTab(new IntervalsPanel(*session_), tr("Is my data enough?"));
  tabs->addTab(adopted(new FamiliesPanel(*session_)), tr("Families"));
  tabs->addTab(adopted(new SummaryPanel(*session_)), tr("Summary"));
  // The heatmap is half of that tab's answer.
  connect(tabs, &QTabWidget::currentChanged, this, [this, enough](int tab) {
    using View = MatrixPanel::View;
    if (tab == enough) {
      stage_->setCurrentWidget(matrixPanel_);
      matrixPanel_->setView(View::Uncertainty);
    } else if (matrixPanel_->view() == View::Uncertainty) {
      matrixPanel_->setView(View::Scores);
    }
  });
  return tabs;
}

void BuildPage::reveal(StudyPart /*part*/, const std::string& name) {
  source_->setName(name);
}

void BuildPage::refresh() {
  const AlignmentSource* source = findNamed(study().alignments, source_->name());
  if (!recipeBar_->isDragging()) session_->setSource(source ? *source : AlignmentSource());
  showAvailability();
  showButtons();
  seriesPanel_->updateReference();
}

void BuildPage::editOptions(const QString& description, const DerivationOptions& options,
                            const QString& mergeKey) {
  session_->setOptions(options);
  // The study hears of a drag only at its end, which keeps each frame short.
  if (!recipeBar_->isDragging()) storeOptions(description, mergeKey);
}

void BuildPage::storeOptions(const QString& description, const QString& mergeKey) {
  document().edit(
      description,
      [this](Study& study) {
        if (AlignmentSource* source = findNamed(study.alignments, session_->source().name))
          source->options = session_->options();
      },
      mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(drags_));
}

void BuildPage::showAvailability() {
  const AlignmentSource& source = session_->source();
  const QString& interruption = session_->interruption();
  recipeBar_->setEnabled(!source.files.empty());
  resume_->setVisible(session_->database() && !interruption.isEmpty());
  if (source.files.empty())
    holder_->showMessage(
        tr("A matrix is derived from alignments of related proteins. Add BLOCKS, Stockholm, FASTA, "
           "Clustal, MSF or PHYLIP files, or drop them on the window."),
        tr("Add Alignments…"), [this] { workspace().askForData(StudyPart::Alignments); });
  else if (session_->database())
    holder_->showContent();
  else if (interruption.isEmpty())
    holder_->showMessage(tr("Reading %1…").arg(toQt(source.name)));
  else
    holder_->showMessage(interruption, tr("Read the Files as They Are Now"), [this] { readAgain(); });
}

void BuildPage::showButtons() {
  const bool hasMatrix = session_->matrix() != nullptr;
  const bool isKept = std::ranges::any_of(study().matrices, [this](const StudyMatrix& kept) {
    return kept.recipe && kept.recipe->files == session_->source().files &&
           kept.recipe->options == session_->options();
  });
  keep_->setEnabled(hasMatrix && !isKept);
  keep_->setText(isKept ? tr("Kept") : tr("Keep"));
  keep_->setShortcut(tr("Ctrl+D"));  // a new text clears it
  export_->setEnabled(hasMatrix);
}

void BuildPage::readAgain() {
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

void BuildPage::keep() {
  StudyMatrix kept{*session_->matrix(), session_->source()};
  document().edit(tr("Keep %1").arg(toQt(kept.name)), [&](Study& study) { addNamed(study.matrices, kept); });
}

}  // namespace logodds
