#include <QSplitter>
#include <QTimer>

#include "core/matrix/score_table.h"
#include "core/teach/matrix_trial.h"
#include "ui/pages/common/pairwise_display.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

class AlignmentLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(AlignmentLesson)

 public:
  explicit AlignmentLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;
  void hideEvent(QHideEvent* /*event*/) override { play_->setChecked(false); }

 private:
  enum Stage { Filling, Candidates, Traceback, Matrices };

  [[nodiscard]] WorkedAlignment workedTable() const;
  void showCell(const WorkedAlignment& table, TableCell cell, int filled);
  void showTraceback(const WorkedAlignment& table);
  void showMatrices();
  void showTrial(int row);
  void advance();
  [[nodiscard]] QSlider* slider() const { return step() == Filling ? filled_ : traced_; }

  static constexpr size_t kLongestInTable = 30;
  static constexpr size_t kLongestCompared = 1000;

  SequencePairEditor* sequences_ =
      new SequencePairEditor("table", {"HEAGAWGHEE", "PAWHEAE"}, kLongestInTable);
  QComboBox* mode_ = new QComboBox;
  ItemPicker* matrix_ = matrixPicker(workspace().document, "tableMatrix", tr("Matrix"), "BLOSUM50");
  GapPicker* gaps_ = new GapPicker;
  CellGridView* table_ = new CellGridView("alignmentTable", tr("Table of scores"));
  QSlider* filled_ = notchedSlider("filledCells", {}, 70, 26);
  QSlider* traced_ = notchedSlider("tracedSteps", {}, 1, 1);
  QPushButton* forward_ = described(new QPushButton(tr("Step")), "stepForward", tr("Step"));
  QPushButton* play_ = described(new QPushButton(tr("Play")), "play", tr("Play"));
  QWidget* player_ = sideBySide({forward_, play_, filled_, traced_});
  QTimer* clock_ = new QTimer(this);
  TableCell chosen_{4, 8};

  SequencePairEditor* relatives_ = new SequencePairEditor("relatives", distantRelatives(), kLongestCompared);
  TableView* trialTable_ = new TableView("matrixTrials", tr("The best local alignment under each matrix"));
  AlignmentView* trialView_ = described(new AlignmentView, "trialAlignment", tr("Alignment"));
  std::vector<PairTrial> trials_;

  QStackedWidget* panes_ = paneStack(
      {stackedParts({sequences_, sideBySide({mode_, matrix_, gaps_, nullptr}), table_, player_}, table_),
       figurePane({relatives_}, splitter(Qt::Vertical, {{trialTable_, 1}, {trialView_, 1}}))});
};

AlignmentLesson::AlignmentLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, panes_);
  // Named once they are laid out, as these need no label beside them.
  filled_->setAccessibleName(tr("Cells filled"));
  traced_->setAccessibleName(tr("Steps traced back"));
  describeControl(mode_, "alignmentMode", tr("Kind of alignment"),
                  meaningOf(Term::LocalAlignment) + '\n' + meaningOf(Term::GlobalAlignment));
  mode_->addItems({tr("Local"), tr("Global")});
  gaps_->setGaps({10, 2});
  play_->setCheckable(true);
  clock_->setInterval(600);
  presentOn(sequences_, &SequencePairEditor::changed);
  presentOn(relatives_, &SequencePairEditor::changed);
  presentOn(mode_, &QComboBox::currentIndexChanged);
  presentOn(matrix_, &ItemPicker::chosen);
  presentOn(gaps_, &GapPicker::chosen);
  for (const QSlider* control : {filled_, traced_}) presentOn(control, &QSlider::valueChanged);
  connect(forward_, &QPushButton::clicked, this, &AlignmentLesson::advance);
  connect(clock_, &QTimer::timeout, this, &AlignmentLesson::advance);
  connect(play_, &QPushButton::toggled, this,
          [this](bool playing) { playing ? clock_->start() : clock_->stop(); });
  connect(trialTable_, &TableView::rowSelected, this, &AlignmentLesson::showTrial);
  connect(table_, &CellGridView::cellChosen, this, [this](int row, int column) {
    chosen_ = {row, column};
    if (step() == Filling) filled_->setValue(workedTable().numberOf(chosen_));
    present();
  });
}

std::vector<LessonStep> AlignmentLesson::steps() const {
  return {{tr("Filling the table"),
           {tr("There are far too many alignments to try them all. But the best one that ends at two given "
               "positions extends a best one that ends earlier."),
            tr("So a table is filled row by row. Each cell holds the best score of an alignment that ends "
               "there.")},
           tr("Press Step or Play, or drag the slider."),
           {Term::DynamicProgramming, Term::Matrix}},
          {tr("Three candidates"),
           {tr("An alignment ends with a pair of residues, or with a gap in one sequence or the other. A gap "
               "of length k costs open + k × extend, and the best length counts."),
            tr("A local alignment may also start afresh at 0. A global one may not, and pays for gaps at the "
               "ends.")},
           tr("Click any cell. Then switch to Global."),
           {Term::AffineGap, Term::LocalAlignment, Term::GlobalAlignment}},
          {tr("The traceback"),
           {tr("A local alignment ends in the highest cell, a global one in the last. From there, the "
               "winning candidates lead back to its start."),
            tr("A diagonal step pairs two residues. A step up or to the left sets a residue against a gap.")},
           tr("Step through it. Then make gaps cheaper."),
           {Term::Traceback, Term::LocalAlignment, Term::GlobalAlignment}},
          {tr("The matrix decides"),
           {tr("The best alignment is best only under its scores. Here two distant relatives are aligned "
               "under several matrices, each with its usual gap costs."),
            tr("A matrix of high entropy expects close relatives, and finds a short stretch of high "
               "identity. One of low entropy reaches further.")},
           tr("Go down the table, or paste two sequences of your own."),
           {Term::RelativeEntropy, Term::Pam, Term::Blosum}}};
}

WorkedAlignment AlignmentLesson::workedTable() const {
  return {sequences_->query(),
          sequences_->subject(),
          {scoreTable(matrixNamed(matrix_->name())), gaps_->gaps()},
          mode_->currentIndex() == 0 ? AlignmentMode::Local : AlignmentMode::Global};
}

void AlignmentLesson::advance() {
  slider()->setValue(slider()->value() == slider()->maximum() ? 0 : slider()->value() + 1);
  if (slider()->value() == slider()->maximum()) play_->setChecked(false);
}

void AlignmentLesson::showStep() {
  panes_->setCurrentIndex(step() == Matrices);
  player_->setVisible(step() != Candidates);
  filled_->setVisible(step() == Filling);
  traced_->setVisible(step() == Traceback);
  if (!play_->isVisible()) play_->setChecked(false);
  if (step() == Matrices) return showMatrices();

  const WorkedAlignment table = workedTable();
  const auto setLast = [](QSlider* control, int last) {
    const QSignalBlocker quiet(control);
    const bool wasAtEnd = control->value() == control->maximum();
    control->setMaximum(last);
    if (wasAtEnd) control->setValue(last);
  };
  setLast(filled_, table.cellCount());
  setLast(traced_, static_cast<int>(table.alignment().steps.size()));
  const TableCell last = table.cellNumbered(table.cellCount());
  if (step() == Filling)
    showCell(table, filled_->value() > 0 ? table.cellNumbered(filled_->value()) : TableCell(),
             filled_->value());
  if (step() == Candidates)
    showCell(table, {std::min(chosen_.row, last.row), std::min(chosen_.column, last.column)},
             table.cellCount());
  if (step() == Traceback) showTraceback(table);
}

void AlignmentLesson::showCell(const WorkedAlignment& table, TableCell cell, int filled) {
  Grid grid = tableGrid({}, table, filled);
  grid.at(cell.row, cell.column).framed = true;
  if (table.numberOf(cell) > 0)
    for (const Candidate& candidate : table.candidates(cell))
      grid.at(candidate.from.row, candidate.from.column).tint =
          candidate.score == table.at(cell) ? kInUseTint : kChosenTint;
  table_->setGrid(grid);
  setFindings(workCell(table, cell));
}

void AlignmentLesson::showTraceback(const WorkedAlignment& table) {
  const size_t steps = traced_->value();
  Grid grid = tracedGrid({}, table, steps);
  const TableCell head = table.path()[steps];
  grid.at(head.row, head.column).framed = true;
  table_->setGrid(grid);
  if (steps == table.alignment().steps.size()) return setFindings(workAlignment(table));
  const AlignedPair found = alignedPair(table.tail(steps), table.query(), table.subject());
  setFindings(QStringList{
      steps == 0 ? tr("The traceback starts at the cell with %1.").arg(countText(table.at(head)))
                 : tr("So far, %1 is aligned with %2.").arg(toQt(found.queryRow), toQt(found.subjectRow))});
}

void AlignmentLesson::showMatrices() {
  QStringList names{"PAM30", "PAM70", "BLOSUM80", "BLOSUM62", "BLOSUM45", "PAM250"};
  names << workspace().document.names(StudyPart::Matrix);
  names.removeDuplicates();
  std::vector<SubstitutionMatrix> matrices;
  for (const QString& name : names) matrices.push_back(matrixNamed(name.toStdString()));
  if (!isComputed(trials_, std::tuple(matrices, relatives_->query(), relatives_->subject()),
                  [matrices, query = relatives_->query(), subject = relatives_->subject()](
                      Progress& progress) { return tryMatrices(matrices, query, subject, progress); }))
    return;
  Table table{.columns = {{tr("Matrix")},
                          {tr("H (bits)"), meaningOf(Term::RelativeEntropy), 2, 'f'},
                          {tr("Gaps"), meaningOf(Term::AffineGap)},
                          {tr("Bits"), meaningOf(Term::Bit), 1, 'f'},
                          {tr("Columns")},
                          {tr("Identity (%)"), meaningOf(Term::Identity), 0, 'f'}}};
  for (const PairTrial& trial : trials_)
    table.rows.push_back({toQt(trial.matrix), trial.entropy, toQt(gapsText(trial.scoring.gaps)), trial.bits,
                          static_cast<int>(trial.rows.length()), trial.rows.percentIdentity()});
  const int chosen = std::clamp(trialTable_->currentRow(), 0, static_cast<int>(trials_.size()) - 1);
  trialTable_->setTable(table);
  trialTable_->setCurrentRow(chosen);
}

void AlignmentLesson::showTrial(int row) {
  if (row >= std::ssize(trials_)) return;  // the table is about to be replaced
  const PairTrial& trial = trials_[row];
  showPairwise(*trialView_, trial.query, trial.subject, trial.alignment, trial.scoring.table);
  setFindings(QStringList{tr("Under %1 the alignment has %2 columns, %3 of them identical and %4 with a gap.")
                              .arg(toQt(trial.matrix), countText(trial.rows.length()),
                                   countText(trial.rows.identities), countText(trial.rows.gapColumns))});
}

}  // namespace

Lesson* makeAlignmentLesson(Workspace& workspace) {
  return new AlignmentLesson(workspace);
}

}  // namespace logodds
