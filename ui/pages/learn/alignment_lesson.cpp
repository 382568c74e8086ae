#include <QCheckBox>
#include <QSplitter>
#include <QTimer>

#include "core/teach/working.h"
#include "ui/pages/learn/alignment_inputs.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"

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
  enum Stage { Filling, Traceback, Ties, Local, Matrices, Affine };

  void addExamples();
  void advance();
  void chooseCell(int row, int column);
  /// The slider runs through the cells, then through the traceback, as far as the step shows those.
  void fitSlider(int last);
  void showCell(const WorkedAlignment& table, TableCell cell, int filled);
  void showTraceback(const WorkedAlignment& table, const PairAlignment& alignment, size_t steps);
  void showTable(Grid grid, const WorkedAlignment& table, int filled);
  [[nodiscard]] bool listsAll() const { return step() == Ties || (step() > Ties && listAll_->isChecked()); }
  [[nodiscard]] WorkedAlignment workedTable() const {
    return static_cast<const AlignmentInputs*>(examples_->currentWidget())->table();
  }

  QStackedWidget* examples_ = paneStack({});
  CellGridView* table_ = new CellGridView("alignmentTable", tr("Table of scores"));
  CellGridView* rows_ = new CellGridView("alignedRows", tr("Alignment"));
  QSplitter* figure_ = splitter(Qt::Horizontal, {{table_, 3}, {rows_, 2}});
  QSlider* progress_ = notchedSlider("progress", {}, 1, 1);
  QPushButton* forward_ = plainButton("stepForward", tr("Step"));
  QPushButton* play_ = plainButton("play", tr("Play"));
  QCheckBox* listAll_ = described(new QCheckBox(tr("List all")), "listAll", tr("List all"),
                                  tr("Shows every alignment with the best score."));
  QComboBox* part_ = new QComboBox;
  QWidget* player_ = controlRows({sideBySide({forward_, play_, progress_, part_, listAll_})});
  QTimer* clock_ = new QTimer(this);
  std::optional<TableCell> chosen_;
  size_t listed_ = 0;  ///< among the equally good alignments
  int lastStep_ = -1;
};

AlignmentLesson::AlignmentLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, stackedParts({examples_, player_, figure_}, figure_));
  addExamples();
  // Named once they are laid out, as these need no label beside them.
  progress_->setAccessibleName(tr("How far the work has come"));
  progress_->setTickPosition(QSlider::NoTicks);
  describeControl(part_, "tablePart", tr("Table"),
                  tr("The best score of each cell, or one of Gotoh's three tables"));
  part_->addItems({tr("Best"), tr("↖ Pair"), tr("↑ Gap"), tr("← Gap")});
  play_->setCheckable(true);
  clock_->setInterval(600);
  follow({listAll_, part_});
  connect(progress_, &QSlider::valueChanged, this, [this] {
    chosen_.reset();
    present();
  });
  connect(forward_, &QPushButton::clicked, this, &AlignmentLesson::advance);
  connect(clock_, &QTimer::timeout, this, &AlignmentLesson::advance);
  connect(play_, &QPushButton::toggled, this,
          [this](bool playing) { playing ? clock_->start() : clock_->stop(); });
  connect(table_, &CellGridView::cellChosen, this, &AlignmentLesson::chooseCell);
  connect(rows_, &CellGridView::cellChosen, this, [this](int row) {
    if (listsAll()) listed_ = row / kRowsForEachAlignment;
    chosen_.reset();
    present();
  });
}

void AlignmentLesson::addExamples() {
  const auto add = [this](const QString& name, AlignmentInputs::Level level,
                          const AlignmentInputs::Example& example) {
    auto* inputs = new AlignmentInputs(name, level, example, workspace().document);
    examples_->addWidget(inputs);
    follow(inputs->controls());
  };
  using Level = AlignmentInputs::Level;
  add("global", Level::Global, {{"GCATGCG", "GATTACA"}, AlignmentMode::Global, 1, {0, 1}});
  add("local", Level::Local, {{"GGTTGACTA", "TGTTACGG"}, AlignmentMode::Local, 3, {0, 2}});
  add("scored", Level::Matrix, {{"HEAGAWGHEE", "PAWHEAE"}, AlignmentMode::Local, 1, {0, 8}});
  add("affine", Level::Affine, {{"HEAGAWGHEE", "PAWHEAE"}, AlignmentMode::Global, 1, {10, 2}});
}

std::vector<LessonStep> AlignmentLesson::steps() const {
  const QString linear = "{F_{i−1,j−1} + s(x_i, y_j)}{F_{i−1,j} − g}{F_{i,j−1} − g}";
  return {
      {tr("Needleman–Wunsch: the table"),
       {tr("An alignment earns a score s for each match or mismatch, and pays g for each letter against a "
           "gap. There are too many alignments to try."),
        tr("But each ends in one of three ways. So a table is filled with the best score F of every two "
           "beginnings.")},
       tr("Press Step or Play. Type DNA or protein of your own."),
       {Term::DynamicProgramming, Term::GlobalAlignment},
       {"F_{i,j} = max \\cases" + linear}},
      {tr("The traceback"),
       {tr("The last cell holds the best score. From there the arrows lead back to the start, and the "
           "alignment grows from right to left."),
        tr("A diagonal step pairs two letters. A step up or to the left sets a letter against a gap.")},
       tr("Step through it. Then make gaps dearer."),
       {Term::Traceback, Term::GlobalAlignment}},
      {tr("Equally good alignments"),
       {tr("Where a cell has two arrows, the path forks. Every path is an alignment with the same best "
           "score."),
        tr("A program reports just one of them, so the exact place of a gap often means little.")},
       tr("Click an alignment to see its path."),
       {Term::Traceback}},
      {tr("Smith–Waterman"),
       {tr("Often only parts of two sequences are related. A local alignment may start afresh at 0, so no "
           "cell is negative."),
        tr("Its traceback starts at the highest cell and stops at the first 0.")},
       tr("Click any cell. Then switch to Global."),
       {Term::LocalAlignment, Term::GlobalAlignment, Term::ExpectedScore},
       {"F_{i,j} = max \\cases{0}" + linear}},
      {tr("Scores from a matrix"),
       {tr("For proteins, one score for all mismatches is too crude. A matrix gives each pair its own, and "
           "the algorithm stays the same."),
        tr("The best alignment is best only under its scores. The gap cost must suit the matrix's unit.")},
       tr("Click the cell of W with W. Then try PAM30."),
       {Term::Matrix, Term::Scale, Term::LocalAlignment}},
      {tr("Affine gaps"),
       {tr("One mutation can insert many residues. So a gap costs a to open, and only b for each of its k "
           "letters."),
        tr("A cell now looks back over gaps of every length. Gotoh's method saves that work with a table "
           "for each of the three endings.")},
       tr("Set Open to 0, and watch the gaps scatter."),
       {Term::AffineGap, Term::DynamicProgramming},
       {"g(k) = a + k b"}}};
}

void AlignmentLesson::advance() {
  progress_->setValue(progress_->value() == progress_->maximum() ? 0 : progress_->value() + 1);
  if (progress_->value() == progress_->maximum()) play_->setChecked(false);
}

void AlignmentLesson::chooseCell(int row, int column) {
  play_->setChecked(false);
  const QSignalBlocker quiet(progress_);
  progress_->setValue(progress_->maximum());
  chosen_ = {row, column};
  present();
}

void AlignmentLesson::fitSlider(int last) {
  const QSignalBlocker quiet(progress_);
  const bool wasAtEnd = progress_->value() == progress_->maximum();
  progress_->setMaximum(last);
  if (wasAtEnd) progress_->setValue(last);
  if (std::exchange(lastStep_, step()) == step()) return;
  progress_->setValue(step() <= Traceback ? (last + 2) / 3 : last);
  play_->setChecked(false);
  chosen_.reset();
  listed_ = 0;
}

void AlignmentLesson::showStep() {
  examples_->setCurrentIndex(std::max(0, step() - Ties));
  player_->setVisible(step() != Ties);
  listAll_->setVisible(step() > Ties);
  part_->setVisible(step() == Affine);
  rows_->setVisible(step() != Filling);

  const WorkedAlignment table = workedTable();
  if (listed_ >= table.alignments().size() || lastStep_ != step()) listed_ = 0;
  const PairAlignment& alignment = table.alignments()[listed_];
  const bool isWide = table.query().size() > table.subject().size() + 1 && !listsAll();
  if (isWide != (figure_->orientation() == Qt::Vertical)) {
    figure_->setOrientation(isWide ? Qt::Vertical : Qt::Horizontal);
    figure_->setSizes({30'000, isWide ? 9'000 : 20'000});
  }
  const int cells = step() == Traceback ? 0 : table.cellCount();
  fitSlider(cells + (step() == Filling ? 0 : static_cast<int>(alignment.steps.size())));
  const int done = progress_->value();
  const size_t traced = std::max(0, done - cells);
  rows_->setGrid(
      listsAll() && traced == alignment.steps.size()
          ? alignmentsGrid(tr("Best alignments: %1").arg(numberText(table.optimalCount(), 6)), table, listed_)
          : growingGrid(tr("Alignment"), table, alignment, traced));

  const TableCell last = table.cellNumbered(table.cellCount());
  if (chosen_ && chosen_->row <= last.row && chosen_->column <= last.column)
    return showCell(table, *chosen_, table.cellCount());
  if (step() == Filling || (step() != Traceback && done <= cells && done < progress_->maximum()))
    return showCell(table, done > 0 ? table.cellNumbered(done) : TableCell(), done);
  showTraceback(table, alignment, traced);
}

void AlignmentLesson::showTable(Grid grid, const WorkedAlignment& table, int filled) {
  if (const int part = part_->currentIndex(); step() == Affine && part > 0) {
    grid.title = tr("Best score that ends with: %1").arg(part_->currentText());
    for (int number = 1; number <= filled; ++number) {
      const TableCell cell = table.cellNumbered(number);
      GridCell& shown = grid.at(cell.row, cell.column);
      shown = {.text = countText(table.candidates(cell)[part - 1].score),
               .tint = shown.tint,
               .framed = shown.framed};
    }
  }
  table_->setGrid(std::move(grid));
}

void AlignmentLesson::showCell(const WorkedAlignment& table, TableCell cell, int filled) {
  Grid grid = tableGrid(tr("Table of scores"), table, filled);
  grid.at(cell.row, cell.column).framed = true;
  if (table.numberOf(cell) > 0)
    for (const Candidate& candidate : table.candidates(cell))
      grid.at(candidate.from.row, candidate.from.column).tint =
          candidate.score == table.at(cell) ? kInUseTint : kChosenTint;
  showTable(grid, table, filled);
  setFindings(workCell(table, cell));
}

void AlignmentLesson::showTraceback(const WorkedAlignment& table, const PairAlignment& alignment,
                                    size_t steps) {
  Grid grid = tableGrid(tr("Table of scores"), table, table.cellCount());
  const std::vector<TableCell> path = pathOf(alignment);
  for (size_t place = 0; place <= steps; ++place)
    grid.at(path[place].row, path[place].column).tint = kInUseTint;
  grid.at(path[steps].row, path[steps].column).framed = true;
  showTable(grid, table, table.cellCount());
  if (steps < alignment.steps.size()) return setFindings(workTracebackStep(table, alignment, steps));
  Working working = workAlignment(table, alignment);
  if (listsAll() && table.optimalCount() > WorkedAlignment::kMostListed)
    working.push_back(Message::tr("Only the first %1 are listed.").with(WorkedAlignment::kMostListed));
  setFindings(working);
}

}  // namespace

Lesson* makeAlignmentLesson(Workspace& workspace) {
  return new AlignmentLesson(workspace);
}

}  // namespace logodds
