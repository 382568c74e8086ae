#include <QSplitter>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/teach/matrix_choice.h"
#include "core/teach/matrix_trial.h"
#include "ui/pages/common/pairwise_display.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/grid_plot.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

class ChoiceLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(ChoiceLesson)

 public:
  explicit ChoiceLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Pams, Blosums, RealPair };
  using Matrices = std::vector<SubstitutionMatrix>;

  /// Those named, and the study's for proteins.
  [[nodiscard]] Matrices withOwn(Names names) const;
  void showYields(const MarkovProcess& process, const Matrices& matrices);
  void showTrials();
  void showTrial(int row);

  static constexpr int kLeastIdentity = 15, kMostIdentity = 95;

  QSlider* identity_ =
      described(new QSlider(Qt::Horizontal), "expectedIdentity", tr("Identity"), meaningOf(Term::Identity));
  ChartPlot* curves_ = new ChartPlot("efficiency", tr("Evidence collected by each matrix"));
  TableView* yields_ = new TableView("yields", tr("Evidence collected by each matrix"));

  SequencePairEditor* relatives_ = new SequencePairEditor("relatives", distantRelatives(), 1000);
  TableView* trialTable_ = new TableView("matrixTrials", tr("The best local alignment under each matrix"));
  AlignmentView* trialView_ = described(new AlignmentView, "trialAlignment", tr("Alignment"));
  Computed<std::vector<PairTrial>, Matrices, std::string, std::string> trials_{*this, tryMatrices};

  QStackedWidget* panes_ =
      paneStack({figurePane({identity_}, splitter(Qt::Vertical, {{curves_, 3}, {yields_, 2}})),
                 figurePane({relatives_}, splitter(Qt::Vertical, {{trialTable_, 1}, {trialView_, 1}}))});
};

ChoiceLesson::ChoiceLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, panes_);
  identity_->setRange(kLeastIdentity, kMostIdentity);
  identity_->setValue(30);
  follow(relatives_->fields() << identity_);
  GridPlot::addExports(trialView_, [this] { return wrappedGrid(trialView_->alignment()); });
  connect(curves_, &ChartPlot::clicked, this,
          [this](double identity) { identity_->setValue(qRound(identity)); });
  connect(trialTable_, &TableView::rowSelected, this, &ChoiceLesson::showTrial);
}

std::vector<LessonStep> ChoiceLesson::steps() const {
  const QString yield = "B = ∑_{a,b} q_{ab} s(a, b)";
  return {
      {tr("A matrix for each distance"),
       {tr("Relatives at some distance show the pairs q. Each of their columns earns B bits on average, and "
           "most of all under the matrix made for that distance."),
        tr("A hit needs about 30 bits to stand out, which takes L columns. A matrix for the wrong "
           "distance needs more, or never gets there.")},
       tr("Move the identity, and watch the best matrix change."),
       {Term::Pam, Term::RelativeEntropy, Term::TargetFrequency},
       {yield, "L = \\frac{30}{B}"}},
      {tr("Why BLOSUM62 is the default"),
       {tr("Close relatives are found with any matrix, so the default suits distant ones. Here they evolve "
           "under the newer model LG."),
        tr("Short queries are the exception. They can only reach 30 bits with close relatives, and need a "
           "matrix of high entropy H.")},
       tr("Find the identity that a query of 20 residues needs."),
       {Term::Blosum, Term::RelativeEntropy, Term::BitScore}},
      {tr("The matrix decides"),
       {tr("The best alignment is best only under its scores. Here two distant relatives are aligned "
           "under several matrices, each with its usual gap costs."),
        tr("A matrix of high entropy expects close relatives, and finds a short stretch of high "
           "identity. One of low entropy reaches further.")},
       tr("Go down the table, or paste two sequences of your own."),
       {Term::RelativeEntropy, Term::Pam, Term::Blosum}}};
}

ChoiceLesson::Matrices ChoiceLesson::withOwn(Names names) const {
  for (const StudyMatrix& matrix : workspace().document.study().matrices)
    if (std::ranges::count(names, matrix.name) == 0) names.push_back(matrix.name);
  Matrices matrices(names.size());
  std::ranges::transform(names, matrices.begin(),
                         [this](const std::string& name) { return matrixNamed(name); });
  std::erase_if(matrices, [](const SubstitutionMatrix& matrix) { return !matrix.alphabet.isProtein(); });
  return matrices;
}

void ChoiceLesson::showStep() {
  panes_->setCurrentIndex(step() == RealPair);
  if (step() == Pams)
    showYields(dayhoffProcess(),
               {loadMatrix("PAM30"), loadMatrix("PAM70"), loadMatrix("PAM120"), loadMatrix("PAM250")});
  if (step() == Blosums) showYields(lgProcess(), withOwn({"PAM30", "BLOSUM80", "BLOSUM62", "BLOSUM45"}));
  if (step() == RealPair) showTrials();
}

void ChoiceLesson::showYields(const MarkovProcess& process, const Matrices& matrices) {
  constexpr size_t kMostCurves = 5;
  const Relatives chosen(process, identity_->value());
  ChartData chart{.x = {tr("Identity (%)"), false, kLeastIdentity, kMostIdentity},
                  .y = {tr("Bits, as % of the most"), false, 50, 102},
                  .guides = {{.value = static_cast<double>(identity_->value())}}};
  Table table{.columns = {{tr("Matrix")},
                          {tr("H (bits)"), meaningOf(Term::RelativeEntropy), 2, 'f'},
                          {tr("Bits a column"), {}, 3, 'f'},
                          {tr("Columns for 30 bits"), {}, 0, 'f'}}};
  std::vector<ResidueSquare> drawn;
  for (const SubstitutionMatrix& matrix : matrices) {
    const std::optional<ResidueSquare> bits = bitsUnder(process, matrix);
    if (!bits) continue;
    const double yield = bitsPerColumn(*bits, chosen);
    table.rows.push_back({matrix.name, matrixFacts(matrix).entropy, yield, columnsToStandOut(yield)});
    if (drawn.size() == kMostCurves) continue;
    drawn.push_back(*bits);
    chart.series.push_back({.name = matrix.name});
  }
  for (int identity = kLeastIdentity; identity <= kMostIdentity; identity += 2) {
    const Relatives relatives(process, identity);
    for (size_t index = 0; index < drawn.size(); ++index) {
      chart.series[index].x.push_back(identity);
      chart.series[index].y.push_back(100 * bitsPerColumn(drawn[index], relatives) / relatives.entropy);
    }
  }
  std::ranges::stable_sort(table.rows, std::greater(), [](const Table::Row& row) { return row[2].number(); });
  table.boldRows = {0};
  curves_->setData(chart);
  yields_->setTable(table);
  if (table.rows.empty()) return;
  setFindings(QStringList{tr("%1% identity is %2 PAM, where a column holds %3 bits. %4 collects the most.")
                              .arg(countText(identity_->value()), countText(100 * chosen.distance),
                                   numberText(chosen.entropy, 3, 'f'), cellText(table, 0, 0))});
}

void ChoiceLesson::showTrials() {
  if (!trials_.isReadyFor(withOwn({"PAM30", "PAM70", "BLOSUM80", "BLOSUM62", "BLOSUM45", "PAM250"}),
                          relatives_->query(), relatives_->subject()))
    return;
  Table table{.columns = {{tr("Matrix")},
                          {tr("H (bits)"), meaningOf(Term::RelativeEntropy), 2, 'f'},
                          {tr("Gaps"), meaningOf(Term::AffineGap)},
                          {tr("Bits"), meaningOf(Term::Bit), 1, 'f'},
                          {tr("Columns")},
                          {tr("Identity (%)"), meaningOf(Term::Identity), 0, 'f'}}};
  for (const PairTrial& trial : *trials_)
    table.rows.push_back({toQt(trial.matrix), trial.entropy, toQt(gapsText(trial.scoring.gaps)), trial.bits,
                          static_cast<int>(trial.rows.length()), trial.rows.percentIdentity()});
  const int chosen = std::clamp(trialTable_->currentRow(), 0, static_cast<int>(trials_->size()) - 1);
  trialTable_->setTable(table);
  trialTable_->setCurrentRow(chosen);
}

void ChoiceLesson::showTrial(int row) {
  if (row >= std::ssize(*trials_)) return;  // the table is about to be replaced
  const PairTrial& trial = (*trials_)[row];
  showPairwise(*trialView_, trial.query, trial.subject, trial.alignment, trial.scoring.table);
  setFindings(QStringList{tr("Under %1 the alignment has %2 columns, %3 of them identical and %4 with a gap.")
                              .arg(toQt(trial.matrix), countText(trial.rows.length()),
                                   countText(trial.rows.identities), countText(trial.rows.gapColumns))});
}

}  // namespace

Lesson* makeChoiceLesson(Workspace& workspace) {
  return new ChoiceLesson(workspace);
}

}  // namespace logodds
