#include "core/matrix/score_table.h"
#include "core/teach/matrix_trial.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/dot_chart.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"

namespace logodds {
namespace {

class DotsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(DotsLesson)

 public:
  explicit DotsLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  /// Each step has its own.
  struct Example {
    SequencePairEditor* sequences;
    QSpinBox* window;
    QSpinBox* threshold;
    ItemPicker* matrix;  ///< none where matches are counted
    std::optional<TableCell> chosen;
  };

  void addExample(const QString& name, const std::array<std::string, 2>& sequences, int window, int threshold,
                  ItemPicker* matrix = nullptr);
  void choose(int row, int column);

  static constexpr size_t kLongestInCells = 30;
  static constexpr size_t kLongestPlotted = 1000;

  std::vector<Example> examples_;
  QStackedWidget* controls_ = paneStack({});
  CellGridView* cells_ = new CellGridView("dotCells", tr("Dot plot"));
  DotChart* chart_ = new DotChart("dotChart", tr("Dot plot"));
  QStackedWidget* figures_ = paneStack({cells_, chart_});
};

DotsLesson::DotsLesson(Workspace& workspace) : Lesson(workspace) {
  addExample("words", {"ABRACADABRACAD", "CADABRA"}, 1, 1);
  addExample("dna", {"GCTAGTCAGATCTGACGC", "GATGGTCACATCTG"}, 5, 4);
  addExample("protein", distantRelatives(), 15, 8,
             matrixPicker(workspace.document, "dotsMatrix", tr("Matrix"), "BLOSUM62"));
  fillWith(this, stackedParts({controls_, figures_}, figures_));
  connect(cells_, &CellGridView::cellChosen, this, &DotsLesson::choose);
  connect(chart_, &DotChart::cellChosen, this, &DotsLesson::choose);
}

void DotsLesson::addExample(const QString& name, const std::array<std::string, 2>& sequences, int window,
                            int threshold, ItemPicker* matrix) {
  const Example example{
      new SequencePairEditor(name, sequences, kLongestPlotted),
      numberBox(name + "Window", tr("Window"), meaningOf(Term::Window), 1, 99, window),
      numberBox(name + "Threshold", tr("Threshold"), tr("What a window must score to get a dot"),
                matrix ? -999 : 1, 999, threshold),
      matrix};
  follow(example.sequences->fields() << example.window << example.threshold);
  if (matrix) follow({matrix});
  controls_->addWidget(
      controlRows({example.sequences, sideBySide({example.window, example.threshold, matrix, nullptr})}));
  examples_.push_back(example);
}

std::vector<LessonStep> DotsLesson::steps() const {
  return {
      {tr("A dot for each match"),
       {tr("Write one sequence across and the other down, and set a dot wherever their letters agree."),
        tr("A stretch that both share shows as a diagonal. A repeat gives parallel diagonals, and an "
           "insertion shifts a diagonal sideways.")},
       tr("Type the same sequence twice, and look for its repeats."),
       {Term::DotPlot, Term::Identity}},
      {tr("Window and threshold"),
       {tr("In DNA every fourth pair agrees by chance, and such dots hide the diagonals."),
        tr("So a window of w letters slides along each diagonal. Its middle gets a dot only if the matches "
           "in it reach a threshold t.")},
       tr("Set both to 1 to see the noise. Click a cell to see its window."),
       {Term::DotPlot, Term::Window},
       {"∑_{k=1…w} [x_{i+k} = y_{j+k}] ≥ t"}},
      {tr("Scores in place of matches"),
       {tr("Distant proteins have few identical residues, but many similar ones. So the window adds up "
           "the scores of a matrix."),
        tr("A dot plot shows every likeness at once, but does not say which path through them is best. "
           "That takes an alignment.")},
       tr("Raise the threshold until the shuffled sequence gives no dots."),
       {Term::Window, Term::Matrix, Term::Homolog},
       {"∑_{k=1…w} s(x_{i+k}, y_{j+k}) ≥ t"}}};
}

void DotsLesson::choose(int row, int column) {
  examples_[step()].chosen = {row, column};
  present();
}

void DotsLesson::showStep() {
  controls_->setCurrentIndex(step());
  Example& example = examples_[step()];
  const DotPlot plot{
      example.sequences->query(), example.sequences->subject(),
      example.matrix ? scoreTable(matrixNamed(example.matrix->name())) : matchScoring(1, 0, {}).table,
      example.window->value(), example.threshold->value()};
  const QSize lengths(static_cast<int>(plot.across.size()), static_cast<int>(plot.down.size()));
  if (example.chosen && !QRect({}, lengths).contains(example.chosen->column, example.chosen->row))
    example.chosen.reset();
  std::vector<DotRun> runs = plot.runs();
  Working working{Message::tr("Dots: %1. With the second sequence shuffled: %2.")
                      .with(dotCount(runs), dotCount(plot.shuffled().runs()))};
  if (plot.window > std::min(lengths.width(), lengths.height()))
    working = {Message::tr("The window is longer than a sequence, so there are no dots.")};
  if (example.chosen) working = inTurn({working, workWindow(plot, *example.chosen)});
  setFindings(working);

  const bool isLong = std::max(plot.across.size(), plot.down.size()) > kLongestInCells;
  figures_->setCurrentIndex(isLong);
  if (isLong) return chart_->setRuns(std::move(runs), lengths);
  Grid grid = pairGrid(tr("Dot plot"), plot.down, plot.across);
  for (const DotRun& run : runs)
    for (int dot = 0; dot < run.length; ++dot)
      grid.at(run.first.row + dot, run.first.column + dot) = {"●", kChosenTint};
  if (example.chosen) {
    for (const TableCell cell : plot.windowAt(*example.chosen))
      grid.at(cell.row, cell.column).tint = kInUseTint;
    grid.at(example.chosen->row, example.chosen->column).framed = true;
  }
  cells_->setGrid(grid);
}

}  // namespace

Lesson* makeDotsLesson(Workspace& workspace) {
  return new DotsLesson(workspace);
}

}  // namespace logodds
