#include "core/io/text.h"
#include "core/matrix/explanation.h"
#include "core/matrix/matrix_facts.h"
#include "core/teach/residue_comparison.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"

namespace logodds {
namespace {

class ChemistryLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(ChemistryLesson)

 public:
  explicit ChemistryLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Groups, Properties, Rarity };

  void showProperty(const SubstitutionMatrix& matrix);
  void showRarity(const SubstitutionMatrix& matrix);

  std::string order_ = joined(Alphabet().groups(), "");
  std::pair<char, char> pair_{'I', 'V'};
  ItemPicker* matrix_ =
      proteinMatrixPicker(workspace().document, "chemistryMatrix", tr("Matrix"), "BLOSUM62");
  QComboBox* property_ = described(new QComboBox, "property", tr("Property"));
  QWidget* propertyBar_ = sideBySide({property_});
  HeatmapPlot* scores_ = new HeatmapPlot("scoresByGroup", tr("Scores by chemical group"));
  ChartPlot* chart_ = new ChartPlot("scoresByProperty", tr("Scores against a property"));
  QStackedWidget* figures_ = paneStack({scores_, chart_});
};

ChemistryLesson::ChemistryLesson(Workspace& workspace) : Lesson(workspace) {
  for (const ResidueProperty& property : residueProperties()) property_->addItem(toQt(property.title));
  fillWith(this, figurePane({matrix_, propertyBar_, nullptr}, figures_));
  follow({matrix_, property_});
  connect(scores_, &HeatmapPlot::cellClicked, this, [this](int row, int column) {
    pair_ = {order_[row], order_[column]};
    present();
  });
}

std::vector<LessonStep> ChemistryLesson::steps() const {
  return {
      {tr("Like replaces like"),
       {tr("Mutations strike at random, but a protein must still fold and work. So a residue is mostly "
           "replaced by one of similar size, charge and liking for water."),
        tr("A matrix scores a pair by how much more often relatives show it (q) than chance would (p × p). "
           "No chemistry goes in, yet the chemical groups come out.")},
       tr("Click I–V, then D–L."),
       {Term::Matrix, Term::Residue, Term::LogOdds},
       {"s(a, b) = log \\frac{q_{ab}}{p_a p_b}"}},
      {tr("Scores follow chemistry"),
       {tr("Each point is one of the 190 substitutions. The more two residues differ, the more rarely one "
           "takes the other's place."),
        tr("No single property tells all. The genetic code matters too, as some changes need two or three "
           "mutations.")},
       tr("Go through the properties, then compare PAM250."),
       {Term::Matrix, Term::LogOdds}},
      {tr("Rare residues count for more"),
       {tr("Not all identities are alike. Two leucines often meet by chance, and two tryptophans hardly "
           "ever."),
        tr("A residue's score with itself follows from the chance that it is kept, over its frequency. So "
           "rare and "
           "irreplaceable residues score highest.")},
       tr("Find the residues that score more than their rarity explains."),
       {Term::Background, Term::Odds},
       {"s(a, a) = log \\frac{P(a → a)}{p_a}"}}};
}

void ChemistryLesson::showStep() {
  figures_->setCurrentIndex(step() != Groups);
  propertyBar_->setVisible(step() == Properties);
  const SubstitutionMatrix matrix = matrixNamed(matrix_->name());
  if (step() == Properties) return showProperty(matrix);
  if (step() == Rarity) return showRarity(matrix);
  scores_->setData(scoreHeatmap(matrix, order_));
  scores_->selectCell(static_cast<int>(order_.find(pair_.first)),
                      static_cast<int>(order_.find(pair_.second)));
  setFindings(compareResidues(matrix, codeOf(pair_.first), codeOf(pair_.second)));
}

void ChemistryLesson::showProperty(const SubstitutionMatrix& matrix) {
  const ScoreExplanation explanation = explainScores(matrix);
  const ResidueProperty& property = residueProperties()[property_->currentIndex()];
  ChartSeries points{.kind = ChartSeries::Kind::Points, .y = explanation.bits};
  for (const auto& [first, second] : explanation.pairs) {
    points.x.push_back(property.differences[first][second]);
    points.tips.emplace_back(pairLabel({}, first, second));
  }
  ChartData chart{.x = {property.measure}, .y = {tr("Score (bits)")}, .series = {points}};
  const auto fit = std::ranges::find(explanation.fits, &property, &ScoreExplanation::Fit::property);
  if (explanation.isFlat || fit == explanation.fits.end()) {
    chart_->setData(chart);
    return setFindings(Working{explanation.sentence()});
  }
  const double most = std::ranges::max(points.x);
  chart.series.push_back(
      {.x = {0, most}, .y = {fit->intercept, fit->intercept + fit->slope * most}, .emphasised = true});
  chart_->setData(chart);
  setFindings(QStringList{
      tr("This property accounts for %1% of the variance of the scores, and all properties for %2%.")
          .arg(countText(100 * fit->r2), countText(100 * explanation.r2Together))});
}

void ChemistryLesson::showRarity(const SubstitutionMatrix& matrix) {
  const ResidueVector background = matrixFacts(matrix).background;
  ChartSeries points{.kind = ChartSeries::Kind::Points, .labels = letterLabels(kResidues)};
  for (int residue = 0; residue < kResidueCount; ++residue) {
    points.x.push_back(100 * background[residue]);
    points.y.push_back(matrix.at(residue, residue));
  }
  chart_->setData({.x = {.title = tr("Frequency (%)"), .lowest = 0},
                   .y = {.title = tr("Score with itself (%1)").arg(unitText(matrix.scale))},
                   .series = {points}});
  const auto [rarest, commonest] = std::ranges::minmax_element(background);
  const auto about = [&](const double* frequency) {
    const auto residue = static_cast<Code>(frequency - background.begin());
    return compareResidues(matrix, residue, residue);
  };
  setFindings(inTurn({about(rarest), about(commonest)}));
}

}  // namespace

Lesson* makeChemistryLesson(Workspace& workspace) {
  return new ChemistryLesson(workspace);
}

}  // namespace logodds
