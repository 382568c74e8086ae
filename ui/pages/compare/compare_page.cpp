#include "ui/pages/compare/compare_page.h"

#include <QTabWidget>

#include "core/matrix/hand_editing.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/residue_order.h"
#include "ui/pages/common/export_dialog.h"
#include "ui/pages/compare/facts_view.h"
#include "ui/pages/compare/figure_views.h"
#include "ui/pages/compare/library_dialog.h"
#include "ui/pages/compare/many_view.h"
#include "ui/pages/compare/map_view.h"
#include "ui/pages/compare/matrix_editor.h"
#include "ui/pages/compare/residues_view.h"
#include "ui/pages/compare/series_view.h"
#include "ui/pages/compare/why_view.h"
#include "ui/state/study_choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

enum Basis { kAsScored, kInBits, kUnrounded };

/// The one that was kept last, unless it came with the example.
std::string openingMatrix(const Study& study) {
  for (auto matrix = study.matrices.rbegin(); matrix != study.matrices.rend(); ++matrix)
    if (!matrix->isImported() && (isOwn(*matrix) || matrix == study.matrices.rbegin())) return matrix->name;
  return study.matrices.empty() ? "CorBLOSUM61" : study.matrices.front().name;
}

}  // namespace

void exportMatrixInHand(Workspace& workspace, QWidget* window) {
  const auto* page = window->findChild<ComparePage*>();
  std::string name = openingMatrix(workspace.document.study());
  if (page)
    name = page->firstName();
  else if (const Names& kept = workspace.document.view().compared;
           !kept.empty() && workspace.document.matrix(kept.front()))
    name = kept.front();
  ExportDialog(workspace, workspace.document.matrix(name).value(), window).exec();
}

ComparePage::ComparePage(Workspace& workspace)
    : Page(workspace),
      first_(described(new ItemPicker(document(), StudyPart::Matrix), "firstMatrix", tr("Matrix"),
                       tr("The matrix in hand. Blue cells are those that it scores higher."))),
      second_(described(new ItemPicker(document(), StudyPart::Matrix), "secondMatrix", tr("Compared with"),
                        tr("The matrix that is subtracted from the first."))),
      order_(described(new QComboBox, "residueOrder", tr("Order of the residues"),
                       tr("The order of the residues. Clustered brings together those that the first matrix "
                          "treats alike."))),
      basis_(described(
          new QComboBox, "basis", tr("Compare as"),
          tr("Whole scores are compared in matrix units if the matrices share one, and in bits otherwise. "
             "Unrounded scores are known for derived and decimal matrices."))),
      views_(described(new QTabWidget, "compareViews", tr("Views"))),
      many_(new ManyView(document())),
      editor_(new MatrixEditor(workspace)),
      viewInputs_(new QWidget),
      orderInput_(controlColumn({order_})),
      basisInput_(controlColumn({basis_})),
      toScores_(plainButton("turnIntoScores", tr("Turn into Scores"),
                            tr("Add a matrix of log-odds that follow these numbers in a straight line"))),
      answer_(new AnswerBox) {
  order_->addItems({tr("Standard"), tr("Alphabetical"), tr("By chemistry"), tr("Clustered")});
  basis_->addItems({tr("Whole scores"), tr("Bits"), tr("Scores before rounding")});
  QPushButton* swap = quietButton("swapMatrices", tr("Swap"), tr("Swap the two matrices"));
  swap->setIcon(themedIcon("arrow-down-up", QPalette::Link));
  QPushButton* browse =
      quietButton("browseLibrary", tr("Browse the library…"), tr("Find matrices by name, year and purpose"));
  browse->setIcon(themedIcon("search", QPalette::Link));
  answer_->addButton(toScores_);
  addView(new ScoreDifferenceView(document()), tr("Difference"), tr("Where the two matrices differ"));
  addView(new WhyView, tr("Why?"), tr("What the chemistry of the amino acids explains"));
  addView(new ResiduesView(document()), tr("Residues"),
          tr("The residues as the first matrix sees them, and reduced alphabets"));
  addView(new SeriesView(workspace), tr("Series"),
          tr("One score along thresholds, distances or a published family"));
  addView(many_, tr("Many"), tr("Any set of matrices at once"));
  addView(new MapView(workspace), tr("Map"), tr("Where the matrices lie among all known ones"));
  addView(new FactsView(workspace), tr("Facts"), tr("Unit, λ, entropy, frequencies and source"));
  addView(editor_, tr("Edit"), tr("Change the scores of a copy by hand"));
  arrange({tr("How does my matrix differ from others?"), makeButtons(),
           controlColumn(
               {withHint(first_, browse), withHint(second_, swap), viewInputs_, orderInput_, basisInput_}),
           answer_, views_});

  for (ItemPicker* picker : {first_, second_}) connect(picker, &ItemPicker::chosen, this, &Page::invalidate);
  for (QComboBox* box : {order_, basis_})
    connect(box, &QComboBox::currentIndexChanged, this, &Page::invalidate);
  connect(views_, &QTabWidget::currentChanged, this, &Page::invalidate);
  connect(browse, &QPushButton::clicked, this, &ComparePage::browseLibrary);
  connect(toScores_, &QPushButton::clicked, this, &ComparePage::turnIntoScores);
  connect(swap, &QPushButton::clicked, this, [this] {
    const std::string first = first_->name();
    first_->setName(second_->name());
    second_->setName(first);
    invalidate();
  });
  connect(&document(), &Document::viewRestored, this, &ComparePage::restore);
  connect(&document(), &Document::changed, this, [this, count = study().matrices.size()]() mutable {
    const std::vector<StudyMatrix>& own = study().matrices;
    const bool isOneMore = std::exchange(count, own.size()) + 1 == own.size();
    if (isOneMore && !own.back().isImported()) reveal(StudyPart::Matrix, own.back().name);
    noteCompared();  // one may have been renamed
  });
  restore(StudyView(document().view()));
}

std::vector<QWidget*> ComparePage::makeButtons() {
  const auto running = [this](const char* command, QPushButton* button) {
    connect(button, &QPushButton::clicked, this, [this, command] { workspace().runCommand(command); });
    return button;
  };
  return {running("pasteMatrix",
                  plainButton("pasteButton", tr("Paste"),
                              tr("Add the matrix on the clipboard, from a paper or a spreadsheet"))),
          running("importMatrix",
                  plainButton("importButton", tr("Import…"),
                              tr("Add a matrix from a file. You can also drop the file on the window."))),
          running("exportMatrix", mainButton("exportButton", tr("Export Matrix…"), "download",
                                             tr("Write the first matrix for another program")))};
}

void ComparePage::addView(CompareView* view, const QString& title, const QString& tip) {
  if (view->input()) {
    QWidget* input = controlColumn({view->input()});
    fillWith(viewInputs_, input);
    input->setHidden(views_->count() > 0);
    connect(views_, &QTabWidget::currentChanged, input,
            [=, this] { input->setVisible(views_->currentWidget() == view); });
  }
  views_->setTabToolTip(views_->addTab(view, title), plainTip(tip));
  connect(view, &CompareView::changed, this, &Page::invalidate);
  connect(view, &CompareView::pairOpened, this, &ComparePage::openPair);
  connect(view, &CompareView::secondChosen, this, [this](const std::string& name) {
    second_->setName(name);
    invalidate();
  });
}

void ComparePage::restore(const StudyView& view) {
  const std::vector<StudyMatrix>& own = study().matrices;
  first_->setName(openingMatrix(study()));
  second_->setName(first_->name() != "BLOSUM62" ? "BLOSUM62" : own.size() > 1 ? own[1].name : "CorBLOSUM61");
  const Names& names = view.compared;
  const bool hasPair = names.size() >= 2;
  if (hasPair) {
    first_->setName(names[0]);
    second_->setAlphabet(document().matrix(first_->name()).value().alphabet, first_->name());
    second_->setName(names[1]);
  }
  many_->setChosen(hasPair ? Names(names.begin() + 2, names.end()) : Names());
  invalidate();
}

void ComparePage::noteCompared() {
  Names names = many_->chosen();
  names.insert(names.begin(), {first_->name(), second_->name()});
  document().view().compared = std::move(names);
}

void ComparePage::openPair(const std::string& first, const std::string& second) {
  first_->setName(first);
  second_->setName(second);
  views_->setCurrentIndex(0);
  invalidate();
}

void ComparePage::browseLibrary() {
  LibraryDialog dialog(study(), document().matrix(first_->name()).value().alphabet, this);
  const int use = dialog.exec();
  if (use == QDialog::Rejected) return;
  if (use == LibraryDialog::AllAtOnce) {
    many_->setChosen(dialog.names());
    views_->setCurrentWidget(many_);
  } else {
    (use == LibraryDialog::AsFirst ? first_ : second_)->setName(dialog.names().front());
  }
  invalidate();
}

void ComparePage::turnIntoScores() {
  const StudyMatrix scores{turnedIntoScores(document().matrix(first_->name()).value())};
  std::string name;
  document().edit(tr("Add %1").arg(toQt(scores.name)),
                  [&](Study& study) { name = includeMatrix(study, scores); });
  first_->setName(name);
  invalidate();
}

void ComparePage::reveal(StudyPart /*part*/, const std::string& name) {
  if (name == second_->name()) second_->setName(first_->name());
  first_->setName(name);
  if (isEditedByHand(document().matrix(name).value())) views_->setCurrentWidget(editor_);
}

std::string ComparePage::firstName() const {
  return first_->name();
}

void ComparePage::refresh() {
  const SubstitutionMatrix first = document().matrix(first_->name()).value();
  second_->setAlphabet(first.alphabet, first.name);
  noteCompared();
  const ComparisonOptions options{.inBits = basis_->currentIndex() == kInBits,
                                  .unrounded = basis_->currentIndex() == kUnrounded};
  const std::string residues = orderedResidues(static_cast<ResidueOrder>(order_->currentIndex()), first);
  const CompareFigures figures(first, {document().matrix(second_->name()).value()}, options, residues);
  auto* view = static_cast<CompareView*>(views_->currentWidget());
  viewInputs_->setVisible(view->input() != nullptr);
  orderInput_->setVisible(view->uses().order);
  basisInput_->setVisible(view->uses().basis);
  toScores_->setVisible(kindOf(first) != MatrixKind::Scores);
  view->showComparison(figures);
  answer_->setAnswer(view->answer().sentence.isEmpty() ? answerOn(figures) : view->answer());
}

Answer ComparePage::answerOn(const CompareFigures& figures) {
  const MatrixComparison& found = figures.comparison();
  const QString first = toQt(figures.first().name);
  const QString other = toQt(figures.second().name);
  for (const SubstitutionMatrix* matrix : {&figures.first(), &figures.second()})
    if (kindOf(*matrix) == MatrixKind::Distances)
      return {tr("%1 holds distances, not scores.").arg(toQt(matrix->name)),
              tr("Unlike residues have the higher numbers, so its difference from scores means little."),
              Answer::Tone::Caution};
  if (found.different() == 0)
    return {tr("%1 and %2 agree in all %3 scores.").arg(first, other, countText(found.pairs.size()))};
  QStringList details;
  if (kindOf(figures.first()) == MatrixKind::Similarities)
    details << tr("%1 holds similarities that are no log-odds.").arg(first);
  if (found.rmsBits)
    details << tr("A typical difference is %1 bits (root mean square), and the largest is at %2.")
                   .arg(numberText(*found.rmsBits, 3, 'f'), toQt(pairLabel(found.pairs.front())));
  if (found.correlation) details << tr("Correlation: %1.").arg(numberText(*found.correlation, 4, 'f'));
  if (found.roundingFlips)
    details << tr("Real changes: %1. Rounding flips: %2.")
                   .arg(found.different() - *found.roundingFlips)
                   .arg(*found.roundingFlips);
  const std::string usual = usualMatrixName(found.alphabet);
  const std::optional<double> fromUsual =
      compareMatrices(figures.first(), loadMatrix(usual), figures.options()).rmsBits;
  if (fromUsual && first != toQt(usual) && other != toQt(usual))
    details
        << tr("From %2 it typically differs by %1 bits.").arg(numberText(*fromUsual, 3, 'f'), toQt(usual));
  return {tr("%1 differs from %2 in %3 of %6 scores: %4 higher, %5 lower.")
              .arg(first, other, countText(found.different()), countText(found.higher),
                   countText(found.lower), countText(found.pairs.size())),
          details.join(' ')};
}

Page* makeComparePage(Workspace& workspace) {
  return new ComparePage(workspace);
}

}  // namespace logodds
