#include "ui/pages/align/comparison_tab.h"

#include <QScrollBar>
#include <QSplitter>

#include "ui/pages/align/alignment_pane.h"
#include "ui/pages/align/set_chooser.h"
#include "ui/pages/common/scoring_picker.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

namespace logodds {

ComparisonTab::ComparisonTab(Workspace& workspace)
    : workspace_(workspace),
      chooser_(new SetChooser(workspace)),
      marks_(
          described(new QComboBox, "marks", tr("Mark the columns"),
                    tr("Marked columns have a bar in the ruler and stronger colours. In an alignment, N and "
                       "P go to the next and the previous."))),
      sides_{makeSide("A", tr("Matrix A"), tr("Alignment with matrix A")),
             makeSide("B", tr("Matrix B"), tr("Alignment with matrix B"))},
      reference_(new AlignmentPane("reference", tr("Reference alignment"))),
      state_(new EmptyState(
          splitter(Qt::Vertical, {{sides_[0].pane, 1}, {sides_[1].pane, 1}, {reference_, 1}}))),
      aligning_(workspace.jobs) {
  marks_->addItems({tr("Where A and B differ"), tr("Where they are wrong")});
  QPushButton* paste =
      plainButton("pasteSequences", tr("Paste"), tr("Aligns the sequences on the clipboard."));
  QPushButton* open = mainButton("openSequences", tr("Open Sequences…"), "folder2-open",
                                 tr("Opens a file of sequences to align. Gaps in them are ignored."));
  part_ = {sideBySide({paste, open}),
           controlColumn({chooser_, sides_[0].scoring, sides_[1].scoring, marks_})};
  fillWith(this, state_);
  chooseFirstMatrices();

  connect(open, &QPushButton::clicked, chooser_, &SetChooser::openSequences);
  connect(paste, &QPushButton::clicked, chooser_, &SetChooser::pasteSequences);
  connect(chooser_, &SetChooser::changed, this, &ComparisonTab::align);
  connect(marks_, &QComboBox::currentIndexChanged, this, &ComparisonTab::display);
  // Most alignments are done at once, and the old ones should not flicker for those.
  connect(&aligning_, &LatestJob::slow, this, [this] { clearPanes(tr("Aligning…")); });
  connect(&aligning_, &LatestJob::interrupted, this, [this] {
    requested_ = {};
    clearPanes(tr("Stopped. Change a setting to align again."));
  });
  connect(&workspace.document, &Document::replaced, this, &ComparisonTab::chooseFirstMatrices,
          Qt::QueuedConnection);
  for (AlignmentPane* pane : panes()) {
    connect(&pane->view(), &AlignmentView::cellChosen, this,
            [this, pane](size_t row, size_t column) { follow(pane, row, column); });
    for (const auto bar : {&AlignmentView::verticalScrollBar, &AlignmentView::horizontalScrollBar})
      connect((pane->view().*bar)(), &QScrollBar::actionTriggered, this, [this, pane, bar] {
        for (const AlignmentPane* other : panes())
          if (other != pane) (other->view().*bar)()->setValue((pane->view().*bar)()->sliderPosition());
      });
  }
  for (const Side& side : sides_) connect(side.scoring, &ScoringPicker::changed, this, &ComparisonTab::align);
}

ComparisonTab::Side ComparisonTab::makeSide(const QString& letter, const QString& matrixTitle,
                                            const QString& viewTitle) {
  auto* matrix =
      described(new ItemPicker(workspace_.document, StudyPart::Matrix), "matrix" + letter, matrixTitle);

  auto* gaps =
      described(new GapPicker, "gaps" + letter, tr("Gap costs (open / extend)"),
                tr("Opening and extension cost in matrix units. As in MUSCLE, and unlike in a search, "
                   "a gap of length k costs open + (k − 1) × extend."));
  auto* scoring = new ScoringPicker(workspace_, matrix, gaps);
  return {scoring, new AlignmentPane("alignment" + letter, viewTitle)};
}

void ComparisonTab::refresh() {
  chooser_->refresh();
}

void ComparisonTab::openSet(const std::string& source, int set, const ScoringChoices& choices) {
  for (size_t index = 0; index < 2; ++index) {
    if (const auto matrix = workspace_.document.matrix(choices[index].matrix))
      sides_[index].scoring->setAlphabet(matrix->alphabet);
    sides_[index].scoring->choose(choices[index].matrix, choices[index].gaps);
  }
  chooser_->choose(source, set);
}

void ComparisonTab::chooseSource(const std::string& name) {
  chooser_->choose(name, 0);
}

void ComparisonTab::chooseFirstMatrices() {
  const std::vector<AlignmentBenchmark>& benchmarks = workspace_.document.study().alignmentBenchmarks;
  QStringList rivals =
      benchmarks.empty() ? workspace_.document.names(StudyPart::Matrix) : toQt(benchmarks.front().matrices);
  rivals.removeAll("BLOSUM62");
  sides_[0].scoring->choose(rivals.value(0, "VTML200").toStdString());
  sides_[1].scoring->choose("BLOSUM62");

  if (requested_.set) align();
}

void ComparisonTab::align() {
  if (!isVisible()) return;  // refresh() comes here again
  Request request{chooser_->current()};
  if (!request.set) {
    aligning_.cancel();
    requested_ = {};
    clearPanes(tr("Reading…"));
    if (chooser_->isLoading()) return state_->showContent();
    setAnswer({});
    const QString invitation = tr("Open or paste some related sequences to see how two matrices align them.");
    return state_->showMessage(chooser_->failure().isEmpty() ? invitation : chooser_->failure(),
                               tr("Open Sequences…"), [this] { chooser_->openSequences(); });
  }
  sides_[1].scoring->setAlphabet(alphabetOf(request.set->sequences));
  sides_[0].scoring->setAlphabet(alphabetOf(request.set->sequences), sides_[1].scoring->matrix().name);
  for (size_t index = 0; index < 2; ++index)
    request.scorings[index] = multipleScoring(sides_[index].scoring->matrix(), sides_[index].scoring->gaps());
  if (request == requested_) return;
  requested_ = request;
  state_->showContent();
  if (request.set != shownSet_) clearPanes(tr("Aligning…"));

  aligning_.run(
      tr("Aligning %1").arg(toQt(request.set->name)), Lane::Interactive,
      [request](Progress& progress) { return compareAlignments(*request.set, request.scorings, progress); },
      [this, set = request.set](AlignmentComparison comparison) {
        shownSet_ = set;
        shown_ = std::move(comparison);
        display();
      },
      [this](const QString& error) { clearPanes(error); });
}

void ComparisonTab::display() {
  if (!shownSet_) return;
  const bool hasReference = shownSet_->reference.rowCount() > 0;
  if (const QSignalBlocker quiet(marks_); !hasReference) marks_->setCurrentIndex(0);
  const bool marksMistakes = marks_->currentIndex() == 1;
  const QString name = toQt(shownSet_->name);
  marks_->setEnabled(hasReference);
  for (size_t index = 0; index < 2; ++index) {
    const auto& [alignment, differing, accuracy, mistaken] = shown_.sides[index];
    const QString width = QString::number(alignment.width());
    const QString marked =
        marksMistakes ? tr("Columns with a mistake: %1 of %2").arg(QString::number(mistaken.size()), width)
                      : tr("Columns that differ: %1 of %2").arg(QString::number(differing.size()), width);
    sides_[index].pane->setHeading(
        tr("%1: %2").arg(index == 0 ? "A" : "B", toQt(sides_[index].scoring->matrix().name)));
    sides_[index].pane->display(
        alignment,
        {.markedColumns = marksMistakes ? mistaken : differing,
         .markMeaning = marksMistakes ? tr("A residue here is apart from others of its reference column.")
                                      : tr("The other alignment does not have this column.")},
        accuracy ? tr("Pairs right (Q): %1 · Columns right (TC): %2 · %3")
                       .arg(numberText(accuracy->q, 3, 'f'), numberText(accuracy->tc, 3, 'f'), marked)
                 : marked,
        name + '-' + toQt(sides_[index].scoring->matrix().name));
  }

  setAnswer(answer());
  reference_->setVisible(hasReference);
  const std::vector<size_t>& broken = marksMistakes ? shown_.brokenByEither : shown_.brokenByOne;
  const QString count = marksMistakes ? tr("Core columns that A or B gets wrong: %1 of %2")
                                      : tr("Core columns that only one of A and B gets right: %1 of %2");
  reference_->display(
      shownSet_->reference,
      {.rowOrder = shown_.referenceOrder,
       .markedColumns = broken,
       .markMeaning = marksMistakes ? tr("A or B does not keep this column whole.")
                                    : tr("Only one of A and B keeps this column whole.")},
      count.arg(QString::number(broken.size()), QString::number(shownSet_->key.coreColumnCount())), name);
}

Answer ComparisonTab::answer() const {
  const auto& [first, second] = shown_.sides;
  const QString a = toQt(sides_[0].scoring->matrix().name);
  const QString b = toQt(sides_[1].scoring->matrix().name);
  if (!first.accuracy)
    return {tr("%1 and %2 align these sequences differently in %3 of %4 columns.")
                .arg(a, b, countText(first.differing.size()), countText(first.alignment.width())),
            tr("Open a reference alignment to see which is right.")};
  return {tr("On %1, %2 aligns %3% of the residue pairs right, and %4 %5%.")
              .arg(toQt(shownSet_->name), a, numberText(100 * first.accuracy->q, 1, 'f'), b,
                   numberText(100 * second.accuracy->q, 1, 'f')),
          tr("One family proves little. The other tabs judge the matrices on all of them.")};
}

void ComparisonTab::clearPanes(const QString& placeholder) {
  shownSet_.reset();
  setAnswer({placeholder, " "});
  for (const Side& side : sides_) side.pane->clear(placeholder);
  reference_->clear({});
}

// Puts the cursor of the other panes on the same residue.
void ComparisonTab::follow(const AlignmentPane* from, size_t row, size_t column) {
  const std::vector<size_t>& sequenceOfRow = shownSet_->key.sequenceOfRow();
  const size_t sequence = from == reference_ ? sequenceOfRow[row] : row;
  const size_t referenceRow = std::ranges::find(sequenceOfRow, sequence) - sequenceOfRow.begin();
  for (const AlignmentPane* pane : panes()) {
    const Alignment& alignment = pane->view().alignment();
    const size_t there = pane == reference_ ? referenceRow : sequence;
    if (pane != from && there < alignment.rowCount())
      pane->view().showCell(
          there, correspondingColumn(from->view().alignment().row(row), column, alignment.row(there)));
  }
}

void ComparisonTab::setAnswer(const Answer& answer) {
  part_.answer = answer;
  emit answered();
}

}  // namespace logodds
