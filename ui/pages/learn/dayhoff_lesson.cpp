#include <QLineEdit>
#include <QSplitter>

#include "core/derive/models/model_matrix.h"
#include "core/report/heatmap.h"
#include "core/teach/matrix_choice.h"
#include "core/teach/worked_pam.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/widgets/typewriter_font.h"

namespace logodds {
namespace {

class DayhoffLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(DayhoffLesson)

 public:
  explicit DayhoffLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Mutations, Mutabilities, Pam1, Powers, Scores, Published };

  void showMutabilities(const WorkedPam& pam);
  void showPairs(const WorkedPam& pam);
  void showPublished();

  QLineEdit* newick_ =
      described(new QLineEdit("((ACGH,DBGH),(ADIJ,CBIJ))"), "tree", tr("Tree"),
                tr("Relatives stand in brackets, separated by commas. An ancestor may follow its "
                   "bracket, as in (ACGH,DBGH)ABGH; otherwise it is inferred."));
  QSpinBox* power_ = numberBox("treePower", "PAM", meaningOf(Term::Pam), 1, 999, 50);
  QWidget* powerBar_ = sideBySide({power_});
  CellGridView* tree_ = new CellGridView("treeFigure", tr("Tree"));
  CellGridView* table_ = new CellGridView("pamTable", tr("Table"));
  TableCell chosen_{0, 2};

  QSpinBox* distance_ = numberBox("publishedPower", "PAM", meaningOf(Term::Pam), 1, 500, 250);
  HeatmapPlot* scores_ = new HeatmapPlot("pamScores", tr("Scores at this distance"));
  ChartPlot* identity_ = new ChartPlot("identityByDistance", tr("Identity against distance"));
  QStackedWidget* panes_ =
      paneStack({figurePane({newick_, powerBar_}, splitter(Qt::Horizontal, {{tree_, 1}, {table_, 1}})),
                 figurePane({distance_, nullptr}, splitter(Qt::Horizontal, {{scores_, 2}, {identity_, 1}}))});
};

DayhoffLesson::DayhoffLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, panes_);
  newick_->setFont(typewriterFont());
  distance_->setSingleStep(10);
  follow({newick_, power_, distance_});
  connect(table_, &CellGridView::cellChosen, this, [this](int row, int column) {
    chosen_ = {row, column};
    present();
  });
}

std::vector<LessonStep> DayhoffLesson::steps() const {
  return {
      {tr("Accepted point mutations"),
       {tr("Dayhoff took close relatives, in which a position has hardly changed twice. She joined them in a "
           "tree, and inferred the ancestors that need the fewest changes (coloured)."),
        tr("Each change along a branch adds 1 to the count A, in both directions. This is the small tree "
           "of her paper.")},
       tr("Click a count, or type a tree of your own."),
       {Term::PointMutation, Term::Parsimony}},
      {tr("Mutabilities"),
       {tr("A common residue has more occasions to change. So its changes are divided by its occurrences n, "
           "which gives its mutability m."),
        tr("Its frequency f is its share of all occurrences.")},
       tr("Click a row. Then try the tree (ADA,ADB)."),
       {Term::Mutability, Term::Background},
       {"m_a = \\frac{∑_b A_{ab}}{n_a}"}},
      {tr("PAM1"),
       {tr("M is the chance that a row's letter becomes a column's. A letter changes by its mutability, "
           "and into what the counts say."),
        tr("The factor c makes 1 letter in 100 change. That distance is 1 PAM.")},
       tr("Click a chance. Each row adds up to 1."),
       {Term::Pam, Term::Mutability},
       {"M_{ab} = c m_a \\frac{A_{ab}}{∑_x A_{ax}}", "M_{aa} = 1 − c m_a"}},
      {tr("Powers of PAM1"),
       {tr("If each change is independent of the last, a longer time is PAM1 applied again and again."),
        tr("Letters then change through others, and change back. So identity falls more slowly than the "
           "distance grows.")},
       tr("Set 2 PAM, and watch A become B by a detour."),
       {Term::Pam, Term::Distance},
       {"(M^n)_{ab} = ∑_x (M^{n−1})_{ax} M_{xb}"}},
      {tr("From chances to scores"),
       {tr("The chance that a has become b is held against the chance of meeting b anyway. These odds are "
           "the same in both directions."),
        tr("Dayhoff wrote them as ten times their logarithm to base 10, which is close to thirds of a bit.")},
       tr("Raise the distance, and watch the scores fade."),
       {Term::Odds, Term::LogOdds, Term::Scale},
       {"s(a, b) = 10 log_{10} \\frac{(M^n)_{ab}}{f_b}"}},
      {tr("The real PAM series"),
       {tr("Dayhoff did this with 1572 changes in 71 families. One PAM1 gives the whole series, and a "
           "higher number is for more distant relatives."),
        tr("The errors of PAM1 grow with every power. BLOSUM counts distant relatives directly, and its "
           "numbers run "
           "the other way.")},
       tr("Find the distance at which half of the residues are identical."),
       {Term::Pam, Term::Blosum, Term::Distance}}};
}

void DayhoffLesson::showStep() {
  panes_->setCurrentIndex(step() == Published);
  powerBar_->setVisible(step() >= Powers);
  tree_->setVisible(step() <= Mutabilities);
  if (step() == Published) return showPublished();
  const Ancestry tree = readAncestry(newick_->text().toStdString());
  const WorkedPam pam(tree);
  const int last = static_cast<int>(pam.letters().size()) - 1;
  chosen_ = {std::min(chosen_.row, last), std::min(chosen_.column, last)};
  tree_->setGrid(treeGrid(tr("Tree"), tree));
  step() == Mutabilities ? showMutabilities(pam) : showPairs(pam);
}

void DayhoffLesson::showMutabilities(const WorkedPam& pam) {
  Grid grid(tr("Mutabilities"), toQt(letterLabels(pam.letters())), {"∑A", "n", "m", "f"});
  for (size_t letter = 0; letter < pam.letters().size(); ++letter) {
    const QStringList texts{countText(pam.changes(letter)), countText(pam.occurrences(letter)),
                            toQt(textOf(pam.mutability(letter))), toQt(textOf(pam.frequency(letter)))};
    for (int column = 0; column < texts.size(); ++column) grid.at(letter, column).text = texts[column];
  }
  grid.at(chosen_.row, std::min(chosen_.column, 3)).framed = true;
  table_->setGrid(grid);
  setFindings(workMutability(pam, chosen_.row));
}

void DayhoffLesson::showPairs(const WorkedPam& pam) {
  const int power = step() == Pam1 ? 1 : power_->value();
  const WorkedPam::Chances chances = step() == Mutations ? WorkedPam::Chances() : pam.chancesAt(power);
  Grid grid = pairGrid(step() == Mutations ? tr("Accepted point mutations")
                       : step() == Scores  ? tr("Scores of PAM%1").arg(power)
                                           : tr("Chances of PAM%1, from the row to the column").arg(power),
                       pam.letters(), pam.letters());
  for (size_t from = 0; from < pam.letters().size(); ++from) {
    for (size_t to = 0; to < pam.letters().size(); ++to) {
      GridCell& cell = grid.at(from, to);
      cell.faint = (step() == Mutations ? pam.exchanges(from, to) : chances[from][to]) == 0;
      cell.text = step() == Mutations ? countText(pam.exchanges(from, to))
                  : step() == Scores  ? toQt(writtenDecimal(pam.score(chances, from, to), 1))
                  : cell.faint        ? countText(0)
                                      : toQt(writtenChance(chances[from][to]));
      if (!cell.faint && from != to) cell.tint = kInUseTint;
    }
  }
  const auto [from, to] = chosen_;
  grid.at(from, to).framed = true;
  table_->setGrid(grid);
  setFindings(step() == Mutations ? workExchanges(pam, from, to)
              : step() == Pam1    ? workPam1(pam, from, to)
              : step() == Powers  ? workPower(pam, power, from, to)
                                  : workPamScore(pam, power, from, to));
}

void DayhoffLesson::showPublished() {
  const MarkovProcess& process = dayhoffProcess();
  const double distance = distance_->value() / 100.0;
  const SubstitutionMatrix matrix = matrixAt(process, distance);
  HeatmapData map = scoreHeatmap(matrix);
  map.title = {};
  scores_->setData(map);
  ChartSeries curve;
  for (int pam = 0; pam <= distance_->maximum(); pam += 5) {
    curve.x.push_back(pam);
    curve.y.push_back(100 * process.identityAt(pam / 100.0));
  }
  const double identity = 100 * process.identityAt(distance);
  identity_->setData({.x = {.title = "PAM", .lowest = 0},
                      .y = {.title = tr("Identity (%)"), .lowest = 0},
                      .series = {curve,
                                 {.kind = ChartSeries::Kind::Points,
                                  .x = {100 * distance},
                                  .y = {identity},
                                  .colour = 0,
                                  .emphasised = true}}});
  setFindings(Working{Message::tr("%1 changes in 100 letters leave %2% of them identical.")
                          .with(distance_->value(), writtenDecimal(identity, 1))});
}

}  // namespace

Lesson* makeDayhoffLesson(Workspace& workspace) {
  return new DayhoffLesson(workspace);
}

}  // namespace logodds
