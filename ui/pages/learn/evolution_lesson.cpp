#include <QCheckBox>
#include <QSplitter>

#include "core/teach/evolution.h"
#include "core/teach/matrix_choice.h"
#include "core/teach/worked_block.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/heatmap_plot.h"

namespace logodds {
namespace {

constexpr std::array kLessonDistances{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0};

class EvolutionLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(EvolutionLesson)

 public:
  explicit EvolutionLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  void showDistance(const SubstitutionProcess& process);
  void showMoreData(const SubstitutionProcess& process);
  void showClade(const SubstitutionProcess& process);
  void showRecovery(const Rederivation& recovery, const LogOdds& truth, const QString& setting);
  void showErrors(const QString& axis, std::span<const int> sizes, std::vector<ChartSeries> series,
                  int chosen);

  ItemPicker* matrix_ =
      proteinMatrixPicker(workspace().document, "trueMatrix", tr("Evolve under"), "BLOSUM62");
  QSpinBox* seed_ =
      numberBox("evolutionSeed", tr("Seed"), tr("Another seed evolves other families."), 1, 9999, 1);
  QSlider* distance_ = notchedSlider("distance", tr("Distance"), kLessonDistances.size() - 1, 7);
  QSlider* families_ = notchedSlider("families", tr("Families"), kFamilyCounts.size() - 1, 2);
  QSlider* clade_ = notchedSlider("cladeSize", tr("Clade size"), kCladeSizes.size() - 1, 4);
  QCheckBox* clustering_ = described(new QCheckBox(tr("Use clusters")), "clustering", tr("Use clusters"),
                                     meaningOf(Term::Cluster));
  QSpinBox* threshold_ = thresholdBox("cladeThreshold");
  HeatmapPlot* scores_ = new HeatmapPlot("scoresAtDistance", tr("Scores at this distance"));
  ChartPlot* scatter_ = new ChartPlot("derivedAgainstTrue", tr("Derived against true scores"));
  ChartPlot* curve_ = new ChartPlot("evolutionCurve", tr("The course along the slider"));
  QStackedWidget* sliders_ = paneStack({sideBySide({distance_}), sideBySide({families_, seed_}),
                                        sideBySide({clade_, clustering_, threshold_})});
  QStackedWidget* left_ = paneStack({scores_, scatter_});
  Computed<std::vector<Rederivation>, SubstitutionProcess, int> byFamilies_{
      *this, [](const SubstitutionProcess& process, const int& seed, Progress& progress) {
        return recoverFromMoreData(process, seed, progress);
      }};
  Computed<std::vector<CladeRederivation>, SubstitutionProcess, int, int> byClade_{
      *this,
      [](const SubstitutionProcess& process, const int& threshold, const int& seed, Progress& progress) {
        return recoverFromOversampledClade(process, threshold, seed, progress);
      }};
};

EvolutionLesson::EvolutionLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, figurePane({matrix_, nullptr},
                            figurePane({sliders_}, splitter(Qt::Horizontal, {{left_, 4}, {curve_, 3}}))));
  follow({matrix_, distance_, families_, clade_, seed_, threshold_, clustering_});
}

std::vector<LessonStep> EvolutionLesson::steps() const {
  return {{tr("Every matrix has a distance"),
           {tr("A matrix's scores imply how often each residue turns into each other. Here that process runs "
               "for a shorter or longer time; a distance of 1 gives the matrix itself."),
            tr("With distance the scores fade, and so does the relative entropy H. Distant relatives need a "
               "longer alignment to stand out from chance.")},
           tr("Move the distance and watch the diagonal."),
           {Term::Distance, Term::RelativeEntropy, Term::Pam},
           {"H = ∑_{a,b} q_{ab} log_2 \\frac{q_{ab}}{p_a p_b}"}},
          {tr("More data, closer to the truth"),
           {tr("Now the true matrix is known, so the method can be tested. Families are evolved under it, "
               "and a matrix is derived from them as from any block."),
            tr("Each point is a pair of residues. Rare pairs stray furthest, and four times the data halves "
               "the error.")},
           tr("Add families until the points lie on the line."),
           {Term::Family, Term::LogOdds, Term::Bit}},
          {tr("One clade, oversampled"),
           {tr("In each family, one lineage is now sequenced many times over. Most pairs of rows are then "
               "close relatives."),
            tr("Identities score too high and substitutions too low, and more such data does not help. "
               "Clustering makes the clade count once.")},
           tr("Grow the clade, then use clusters."),
           {Term::Clade, Term::Cluster, Term::Threshold}}};
}

void EvolutionLesson::showStep() {
  sliders_->setCurrentIndex(step());
  left_->setCurrentIndex(step() > 0);
  const SubstitutionProcess process(matrixNamed(matrix_->name()));
  if (step() == 0) showDistance(process);
  if (step() == 1) showMoreData(process);
  if (step() == 2) showClade(process);
}

void EvolutionLesson::showDistance(const SubstitutionProcess& process) {
  const double distance = kLessonDistances[distance_->value()];
  const LogOdds odds = process.oddsAt(distance);
  HeatmapData map{.valueTitle = tr("Score (bits)"),
                  .rows = letterLabels(kResidues),
                  .columns = letterLabels(kResidues),
                  .lowest = -5,
                  .highest = 5};
  map.makeCells();
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column) map.at(row, column).value = odds.bits[row][column];
  scores_->setData(map);

  ChartSeries entropies{.x = {kLessonDistances.begin(), kLessonDistances.end()}};
  for (const double at : kLessonDistances) entropies.y.push_back(process.oddsAt(at).entropy);
  curve_->setData({.x = {.title = tr("Distance"), .lowest = 0},
                   .y = {.title = tr("Relative entropy (bits)"), .lowest = 0},
                   .series = {entropies,
                              {.kind = ChartSeries::Kind::Points,
                               .x = {distance},
                               .y = {odds.entropy},
                               .colour = 0,
                               .emphasised = true}}});
  setFindings(
      {tr("At distance %1, identity is %2% and H is %3 bits.")
           .arg(numberText(distance), numberText(percentIdentity(odds), 0, 'f'),
                numberText(odds.entropy, 2, 'f')),
       tr("Columns needed for 30 bits of evidence: %1").arg(countText(columnsToStandOut(odds.entropy)))});
}

void EvolutionLesson::showMoreData(const SubstitutionProcess& process) {
  if (!byFamilies_.isReadyFor(process, seed_->value())) return;
  ChartSeries errors;
  for (const Rederivation& recovery : *byFamilies_) errors.y.push_back(recovery.error);
  showErrors(tr("Families"), kFamilyCounts, {errors}, families_->value());
  showRecovery((*byFamilies_)[families_->value()], process.oddsAt(1),
               tr("Families: %1, each of %2 rows and %3 columns.")
                   .arg(kFamilyCounts[families_->value()])
                   .arg(kLineages)
                   .arg(kEvolvedWidth));
}

void EvolutionLesson::showClade(const SubstitutionProcess& process) {
  if (!byClade_.isReadyFor(process, threshold_->value(), seed_->value())) return;
  std::vector<ChartSeries> errors{{.name = tr("Clustered")}, {.name = tr("Not clustered")}};
  for (const CladeRederivation& recovery : *byClade_) {
    errors[0].y.push_back(recovery.clustered.error);
    errors[1].y.push_back(recovery.unclustered.error);
  }
  showErrors(tr("Rows in the clade"), kCladeSizes, errors, clade_->value());
  const CladeRederivation& chosen = (*byClade_)[clade_->value()];
  showRecovery(
      clustering_->isChecked() ? chosen.clustered : chosen.unclustered, process.oddsAt(1),
      tr("Families: %1, each with a clade of %2.").arg(kCladeFamilies).arg(kCladeSizes[clade_->value()]));
}

void EvolutionLesson::showErrors(const QString& axis, std::span<const int> sizes,
                                 std::vector<ChartSeries> series, int chosen) {
  for (ChartSeries& errors : series) errors.kind = ChartSeries::Kind::LineAndPoints;
  curve_->setData({.x = {.title = axis, .categories = phrasesOf(notchLabels(sizes))},
                   .y = {.title = tr("Error (bits, root mean square)"), .lowest = 0},
                   .series = std::move(series),
                   .guides = {{ChartGuide::Kind::Vertical, static_cast<double>(chosen)}}});
}

void EvolutionLesson::showRecovery(const Rederivation& recovery, const LogOdds& truth,
                                   const QString& setting) {
  std::vector<ChartSeries> points{
      {.name = tr("Substitutions"), .kind = ChartSeries::Kind::Points, .colour = 2},
      {.name = tr("Identities"), .kind = ChartSeries::Kind::Points, .colour = 3}};
  for (const ResiduePair& pair : pairsOf(kResidues)) {
    const Code first = codeOf(pair.first), second = codeOf(pair.second);
    if (recovery.derived.target[first][second] == 0) continue;
    ChartSeries& series = points[first == second];
    series.x.push_back(truth.bits[first][second]);
    series.y.push_back(recovery.derived.bits[first][second]);
    series.tips.emplace_back(toQt(pairName(pair)));
  }
  scatter_->setData({.x = {tr("True score (bits)")},
                     .y = {tr("Derived score (bits)")},
                     .series = points,
                     .guides = {{ChartGuide::Kind::Diagonal}}});
  if (recovery.unseenPairs == kPairCount)
    return setFindings(
        {setting, tr("Every family is one cluster, so there are no pairs. Raise the threshold.")});
  QStringList findings{
      setting, tr("The scores are off by %1 bits.").arg(numberText(recovery.error, 3, 'f')),
      tr("H is %1 bits; the true value is %2.")
          .arg(numberText(recovery.derived.entropy, 2, 'f'), numberText(truth.entropy, 2, 'f'))};
  if (recovery.unseenPairs > 0) findings << tr("Pairs never seen: %1 of 210.").arg(recovery.unseenPairs);
  setFindings(findings);
}

}  // namespace

Lesson* makeEvolutionLesson(Workspace& workspace) {
  return new EvolutionLesson(workspace);
}

}  // namespace logodds
