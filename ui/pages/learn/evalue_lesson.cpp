#include <QDoubleSpinBox>

#include <cmath>

#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/gapped_statistics.h"
#include "core/teach/worked_evalue.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"

namespace logodds {
namespace {

GappedParameters simulatedParameters(const ScoreTable& scores, const GapCosts& gaps, Progress& /*progress*/) {
  const std::optional<GappedParameters> found = gappedParameters({scores, gaps});
  if (!found) throw Error(whyNotLocal({scores, gaps}));
  return *found;
}

QDoubleSpinBox* measureBox(const QString& name, const QString& title, const QString& tip, int decimals,
                           double highest, double value) {
  auto* box = described(new QDoubleSpinBox, name, title, tip);
  box->setDecimals(decimals);
  box->setRange(std::pow(10, -decimals), highest);
  box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
  box->setGroupSeparatorShown(true);
  box->setValue(value);
  return box;
}

class EvalueLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(EvalueLesson)

 public:
  explicit EvalueLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Evalue, Bits, Lambda, Gaps };

  void showLambda(const ScoreTable& scores);
  void showCurves(const WorkedEvalue& search);

  QSpinBox* score_ =
      numberBox("rawScore", tr("Score S"), tr("The alignment's score in matrix units"), 0, 9999, 85);
  QSpinBox* queryLength_ =
      numberBox("queryLength", tr("Query m"), tr("The letters of the query"), 1, 9'999'999, 250);
  QDoubleSpinBox* libraryLength_ =
      measureBox("libraryLength", tr("Library n"), tr("The letters of all sequences that are searched"), 0,
                 1e13 - 1, 1e8);
  QDoubleSpinBox* lambda_ = measureBox("lambda", "λ", meaningOf(Term::Lambda), 4, 9, 0.267);
  QDoubleSpinBox* k_ = measureBox("k", "K", meaningOf(Term::Lambda), 4, 9, 0.041);
  ItemPicker* matrix_ = matrixPicker(workspace().document, "lambdaMatrix", tr("Matrix"), "BLOSUM62");
  QSpinBox* open_ = numberBox("lambdaOpen", tr("Open"), meaningOf(Term::AffineGap), 0, 99, 11);
  QSpinBox* extend_ = numberBox("lambdaExtend", tr("Extend"), meaningOf(Term::AffineGap), 0, 99, 1);
  QWidget* searchBar_ = sideBySide({score_, queryLength_, libraryLength_, nullptr});
  QWidget* typedBar_ = sideBySide({lambda_, k_, nullptr});
  QWidget* gapBar_ = sideBySide({open_, extend_});
  QWidget* scoringBar_ = sideBySide({matrix_, gapBar_, nullptr});
  ChartPlot* chart_ = new ChartPlot("evalueChart", tr("E-values by score"));
  Computed<GappedParameters, ScoreTable, GapCosts> simulated_{*this, simulatedParameters};
};

EvalueLesson::EvalueLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, stackedParts({controlRows({searchBar_, typedBar_, scoringBar_}), chart_}, chart_));
  follow({score_, queryLength_, libraryLength_, lambda_, k_, matrix_, open_, extend_});
}

std::vector<LessonStep> EvalueLesson::steps() const {
  return {
      {tr("How many by chance?"),
       {tr("A query of m letters can start an alignment at m × n places in a library of n letters. Each "
           "further point of score S makes a chance alignment rarer by the same factor."),
        tr("E is how many are expected to reach S. The constants λ and K belong to the scores; these are "
           "for BLOSUM62 with gaps 11/1.")},
       tr("Double the library. Then add 3 to the score."),
       {Term::Evalue, Term::Lambda},
       {"E = K m n e^{−λS}", "P = 1 − e^{−E}"}},
      {tr("Bit scores"),
       {tr("A raw score means nothing without its matrix. The bit score takes λ and K in, and so can be "
           "compared between searches."),
        tr("Each bit halves the E-value. Unlike the E-value, it does not depend on the library.")},
       tr("Change the library: the bits stay."),
       {Term::BitScore, Term::Evalue},
       {"S′ = \\frac{λS − ln K}{ln 2}", "E = m n 2^{−S′}"}},
      {tr("Where λ comes from"),
       {tr("Any scores are log-odds in some unit, and λ is that unit. It is the positive number for which "
           "the odds of a random pair average 1."),
        tr("It exists only if a random pair is expected to score below 0, and some pair scores above 0.")},
       tr("Compare PAM250, whose unit is finer, and +1/-1 for DNA."),
       {Term::Lambda, Term::ExpectedScore, Term::Background},
       {"∑_{a,b} p_a p_b e^{λ s(a, b)} = 1"}},
      {tr("With gaps"),
       {tr("Gaps give chance more ways to score, so λ falls. No formula gives it: here λ and K are fitted "
           "to alignments of random sequences."),
        tr("If gaps are too cheap, unrelated sequences align from end to end, and E-values have no "
           "meaning.")},
       tr("Lower the opening cost step by step."),
       {Term::Lambda, Term::AffineGap, Term::ExtremeValue},
       {"E = K m n e^{−λS}"}}};
}

void EvalueLesson::showStep() {
  searchBar_->setVisible(step() != Lambda);
  typedBar_->setVisible(step() < Lambda);
  scoringBar_->setVisible(step() >= Lambda);
  gapBar_->setVisible(step() == Gaps);
  WorkedEvalue search{lambda_->value(), k_->value(), static_cast<double>(queryLength_->value()),
                      libraryLength_->value(), static_cast<double>(score_->value())};
  if (step() >= Lambda) {
    const ScoreTable scores = scoreTable(matrixNamed(matrix_->name()));
    if (step() == Lambda) return showLambda(scores);
    if (!simulated_.isReadyFor(scores, {open_->value(), extend_->value()})) return chart_->setData({});
    search.lambda = std::round(simulated_->lambda * 1e3) / 1e3;
    search.k = std::max(1.0, std::round(simulated_->k * 1e4)) / 1e4;
  }
  showCurves(search);
  if (step() == Evalue)
    setFindings(
        inTurn({workEvalue(search),
                {Message::tr("The chance of at least one is %1.").with(writtenFigures(search.chance()))}}));
  if (step() == Bits) setFindings(inTurn({workBits(search), workEvalueFromBits(search)}));
  if (step() == Gaps)
    setFindings(
        inTurn({{Message::tr("The simulation gives λ = %1 and K = %2.").with(search.lambda, search.k)},
                workEvalue(search)}));
}

void EvalueLesson::showCurves(const WorkedEvalue& search) {
  const auto addPoint = [&](ChartSeries& series, const WorkedEvalue& at) {
    series.x.push_back(step() == Bits ? at.bits() : at.score);
    series.y.push_back(std::max(at.evalue(), 1e-300));
  };
  ChartData chart{.x = {step() == Bits ? tr("Bit score") : tr("Raw score")},
                  .y = {.title = tr("E-value"), .logarithmic = true},
                  .guides = {{ChartGuide::Kind::Horizontal, 1},
                             {.value = step() == Bits ? search.bits() : search.score}}};
  const double lowest = std::clamp(search.scoreFor(100), 0.0, search.score);
  const double highest = std::max({search.scoreFor(1e-6), search.score, lowest + 1});
  for (const double times : {1.0, 100.0, 0.01}) {
    WorkedEvalue at = search;
    at.libraryLength *= times;
    ChartSeries& line = chart.series.emplace_back(
        ChartSeries{.name = Message::tr("n = %1").with(writtenFigures(at.libraryLength, 2)),
                    .dashed = times != 1,
                    .emphasised = times == 1});
    for (int point = 0; point <= 20; ++point) {
      at.score = std::lerp(lowest, highest, point / 20.0);
      addPoint(line, at);
    }
  }
  addPoint(chart.series.emplace_back(
               ChartSeries{.kind = ChartSeries::Kind::Points, .colour = 3, .emphasised = true}),
           search);
  chart_->setData(chart);
}

void EvalueLesson::showLambda(const ScoreTable& scores) {
  const std::optional<double> lambda = ungappedLambda(scores);
  ChartSeries curve{.emphasised = true};
  for (int point = 0; point <= 60; ++point) {
    curve.x.push_back(lambda.value_or(0.1) * point / 50);
    curve.y.push_back(meanOdds(scores, curve.x.back()));
  }
  ChartData chart{.x = {"λ"},
                  .y = {tr("Mean odds of a random pair")},
                  .series = {curve},
                  .guides = {{ChartGuide::Kind::Horizontal, 1}}};
  if (lambda) chart.guides.push_back({.value = *lambda});
  chart_->setData(chart);
  setFindings(
      Working{Message::tr("A random pair scores %1 on average.").with(writtenFigures(meanPairScore(scores))),
              lambda ? Message::tr("Without gaps λ = %1, so a point of score is worth %2 bits.")
                           .with(writtenFigures(*lambda, 4), writtenFigures(*lambda / std::log(2)))
                     : Message::tr("These scores have no λ.")});
}

}  // namespace

Lesson* makeEvalueLesson(Workspace& workspace) {
  return new EvalueLesson(workspace);
}

}  // namespace logodds
