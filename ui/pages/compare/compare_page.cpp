#include "ui/pages/compare/compare_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "core/matrix/hand_editing.h"
#include "core/matrix/residue_order.h"
#include "ui/pages/compare/export_dialog.h"
#include "ui/pages/compare/facts_view.h"
#include "ui/pages/compare/figure_views.h"
#include "ui/pages/compare/map_view.h"
#include "ui/pages/compare/matrix_editor.h"
#include "ui/pages/compare/pairs_view.h"
#include "ui/pages/menu_items.h"
#include "ui/state/data_import.h"
#include "ui/state/study_choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

enum Basis { kAsScored, kInBits, kUnrounded };

/// The one that was kept last, unless it came with the example.
std::string openingMatrix(const Study& study) {
  for (auto matrix = study.matrices.rbegin(); matrix != study.matrices.rend(); ++matrix)
    if (matrix->recipe && (isOwn(*matrix) || matrix == study.matrices.rbegin())) return matrix->name;
  return study.matrices.empty() ? "CorBLOSUM61" : study.matrices.front().name;
}

void exportMatrixInHand(Workspace& workspace, QWidget* window) {
  const auto* page = window->findChild<ComparePage*>();
  const std::string name = page ? page->firstName() : openingMatrix(workspace.document.study());
  ExportDialog(workspace, workspace.document.matrix(name).value(), window).exec();
}

const PageRegistration<ComparePage> kComparePage(
    {"compare", 20, QT_TRANSLATE_NOOP("Page", "Compare"), {StudyPart::Matrix}});
const MenuRegistration kExportMatrix({"exportMatrix", MenuPlace::FileExport,
                                      QT_TRANSLATE_NOOP("Menu", "&Export Matrix…"), exportMatrixInHand,
                                      "Ctrl+E"});

}  // namespace

ComparePage::ComparePage(Workspace& workspace)
    : Page(workspace),
      first_(described(new ItemPicker(document(), StudyPart::Matrix), "firstMatrix", tr("First"),
                       tr("The matrix in hand. Blue cells are those that it scores higher."))),
      second_(described(new ItemPicker(document(), StudyPart::Matrix), "secondMatrix", tr("Second"),
                        tr("The matrix that is subtracted from the first."))),
      order_(described(new QComboBox, "residueOrder", tr("Order"),
                       tr("The order of the residues. Clustered brings together those that the first matrix "
                          "treats alike."))),
      basis_(described(
          new QComboBox, "basis", tr("Compare"),
          tr("Whole scores are compared in matrix units if the matrices share one, and in bits otherwise. "
             "Unrounded scores are known for derived and decimal matrices."))),
      views_(described(new QTabWidget, "compareViews", tr("Views"))),
      editor_(new MatrixEditor(workspace)) {
  order_->addItems({tr("Standard"), tr("Alphabetical"), tr("By chemistry"), tr("Clustered")});
  basis_->addItems({tr("Scores"), tr("In bits"), tr("Unrounded")});
  auto* swap = described(new QToolButton, "swapMatrices", tr("Swap"), tr("Swap the two matrices"));
  swap->setText(QStringLiteral("⇄"));
  views_->setDocumentMode(true);
  addView(new PairsView, tr("Difference"), tr("The first matrix minus the second"));
  addView(new ScoresView, tr("Scores"), tr("Both matrices as they are"));
  addView(new GridView(document()), tr("Grid"), tr("The first matrix against several, on one colour scale"));
  addView(new TriangleView(document()), tr("Split triangle"),
          tr("The first matrix's scores, shaded by its difference from two others"));
  addView(new ScatterView, tr("Scatter"), tr("The 210 scores of one matrix against those of the other"));
  addView(new MapView(workspace), tr("Map"), tr("Where the matrices lie among all known ones"));
  addView(new FactsView(workspace), tr("Facts"), tr("Unit, λ, entropy, frequencies and source"));
  addView(editor_, tr("Edit"), tr("Change the scores of a copy by hand"));
  views_->setCornerWidget(makeMatrixButtons());

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(controlRow({first_, swap, second_, order_, basis_}));
  layout->addWidget(views_, 1);
  for (ItemPicker* picker : {first_, second_}) {
    picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(picker, &ItemPicker::chosen, this, &Page::invalidate);
  }
  for (QComboBox* box : {order_, basis_})
    connect(box, &QComboBox::currentIndexChanged, this, &Page::invalidate);
  connect(views_, &QTabWidget::currentChanged, this, &Page::invalidate);
  connect(swap, &QToolButton::clicked, this, [this] {
    const std::string first = first_->name();
    first_->setName(second_->name());
    second_->setName(first);
    invalidate();
  });
  connect(&document(), &Document::replaced, this, [this] {
    // Later, as the pickers list the new study only after this signal.
    QMetaObject::invokeMethod(this, &ComparePage::chooseOpeningPair, Qt::QueuedConnection);
  });
  connect(&document(), &Document::changed, this, [this, count = study().matrices.size()]() mutable {
    const std::vector<StudyMatrix>& own = study().matrices;
    const bool isOneMore = std::exchange(count, own.size()) + 1 == own.size();
    if (isOneMore && own.back().recipe) reveal(StudyPart::Matrix, own.back().name);
  });
  chooseOpeningPair();
}

QWidget* ComparePage::makeMatrixButtons() {
  auto* buttons = new QWidget;
  auto* layout = new QHBoxLayout(buttons);
  layout->setContentsMargins(0, 0, 0, 3);
  const auto add = [&](const char* name, const QString& text, const QString& tip,
                       const std::function<void()>& run) {
    auto* button = described(new QToolButton, name, text, tip);
    button->setText(text);
    connect(button, &QToolButton::clicked, this, [this, run] { workspace().notes.attempt(run); });
    layout->addWidget(button);
  };
  add("importButton", tr("Import…"),
      tr("Add a matrix from a file. You can also drop the file on the window."),
      [this] { workspace().askForData(StudyPart::Matrix); });
  add("pasteButton", tr("Paste"), tr("Add the matrix on the clipboard, from a paper or a spreadsheet"),
      [this] { importMatrixText(workspace(), QGuiApplication::clipboard()->text().toStdString()); });
  add("exportButton", tr("Export…"), tr("Write the first matrix for another program"),
      [this] { exportMatrixInHand(workspace(), window()); });
  return buttons;
}

void ComparePage::addView(CompareView* view, const QString& title, const QString& tip) {
  view->setContentsMargins(0, 6, 0, 0);
  views_->setTabToolTip(views_->addTab(view, title), plainTip(tip));
  connect(view, &CompareView::changed, this, &Page::invalidate);
  connect(view, &CompareView::secondChosen, this, [this](const std::string& name) {
    second_->setName(name);
    invalidate();
  });
}

void ComparePage::chooseOpeningPair() {
  const std::vector<StudyMatrix>& own = study().matrices;
  first_->setName(openingMatrix(study()));
  second_->setName(first_->name() != "BLOSUM62" ? "BLOSUM62" : own.size() > 1 ? own[1].name : "CorBLOSUM61");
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
  const ComparisonOptions options{.inBits = basis_->currentIndex() == kInBits,
                                  .unrounded = basis_->currentIndex() == kUnrounded};
  const std::string residues = orderedResidues(static_cast<ResidueOrder>(order_->currentIndex()), first);
  static_cast<CompareView*>(views_->currentWidget())
      ->showComparison({first, {document().matrix(second_->name()).value()}, options, residues});
}

}  // namespace logodds
