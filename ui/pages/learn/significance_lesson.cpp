#include <QSplitter>

#include "core/formats/example.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/search/all_against_all.h"
#include "core/teach/matrix_trial.h"
#include "core/teach/search_demonstration.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

const Library& lessonLibrary() {
  static const Library kLibrary = [] {
    Progress progress;
    return readLibrary(kExampleLibrary, {}, progress);
  }();
  return kLibrary;
}

ChanceScores chanceOfQuery(const SubstitutionMatrix& matrix, const int& query, Progress& progress) {
  return chanceScores(lessonLibrary(), query, usualScoring(matrix), progress);
}

std::vector<Hit> allHitsUnder(const SubstitutionMatrix& matrix, Progress& progress) {
  return searchAllAgainstAll(lessonLibrary(), usualScoring(matrix), {}, progress);
}

std::vector<BootstrapStage> stagesBetween(const SubstitutionMatrix& matrix, const SubstitutionMatrix& rival,
                                          Progress& progress) {
  return bootstrapStages(lessonLibrary(), usualScoring(matrix), usualScoring(rival), progress);
}

class SignificanceLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(SignificanceLesson)

 public:
  explicit SignificanceLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Chance, Evalues, Cut, Intervals };

  void showChance();
  void showEvalues();
  void showRanking();
  void showCut();
  void showBootstrap();

  ItemPicker* matrix_ = proteinMatrixPicker(workspace().document, "searchMatrix", tr("Matrix"), "BLOSUM62");
  ItemPicker* rival_ = proteinMatrixPicker(workspace().document, "rivalMatrix", tr("Against"), "BLOSUM50");
  QComboBox* query_ = described(new QComboBox, "chanceQuery", tr("Query"),
                                tr("One member of each family of the example's library"));
  QSlider* cut_ = described(new QSlider(Qt::Horizontal), "cut", tr("Cut"),
                            tr("How many of the ranked hits are accepted"));
  QSlider* rounds_ = notchedSlider("bootstrapRounds", tr("Rounds"), kRoundCounts.size() - 1, 4);
  QStackedWidget* controls_ =
      paneStack({sideBySide({query_, nullptr}), sideBySide({cut_}), sideBySide({rival_, rounds_})});

  ChartPlot* chanceChart_ = new ChartPlot("chanceScores", tr("Scores by chance"));
  ChartPlot* rankingChart_ = new ChartPlot("rankedHits", tr("Homologs and errors along the ranking"));
  TableView* nearCut_ = new TableView("hitsNearCut", tr("The hits on both sides of the cut"));
  ChartPlot* differences_ = new ChartPlot("bootstrapDifferences", tr("Differences in coverage"));
  ChartPlot* zChart_ = new ChartPlot("zByRounds", tr("Z against the number of rounds"));
  QStackedWidget* figures_ =
      paneStack({chanceChart_, splitter(Qt::Vertical, {{rankingChart_, 3}, {nearCut_, 2}}),
                 splitter(Qt::Vertical, {{differences_, 1}, {zChart_, 1}})});
  Computed<ChanceScores, SubstitutionMatrix, int> chance_{*this, chanceOfQuery};
  Computed<std::vector<Hit>, SubstitutionMatrix> hits_{*this, allHitsUnder};
  Computed<std::vector<BootstrapStage>, SubstitutionMatrix, SubstitutionMatrix> stages_{*this, stagesBetween};
};

SignificanceLesson::SignificanceLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, figurePane({matrix_, controls_}, figures_));
  controls_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  for (const size_t sequence : representatives(lessonLibrary().labels))
    query_->addItem(toQt(lessonLibrary().sequences[sequence].name), static_cast<int>(sequence));
  follow({matrix_, rival_, query_, rounds_});
  connect(cut_, &QSlider::valueChanged, this, &SignificanceLesson::showCut);
  connect(rankingChart_, &ChartPlot::guideDragged, this,
          [this](int /*guide*/, double rank) { cut_->setValue(qRound(rank)); });
  connect(rankingChart_, &ChartPlot::clicked, this, [this](double rank) { cut_->setValue(qRound(rank)); });
}

std::vector<LessonStep> SignificanceLesson::steps() const {
  return {{tr("Scores by chance"),
           {tr("Even unrelated sequences have a best local alignment. Here a query meets shuffled sequences, "
               "and each score is corrected for length to a z-score."),
            tr("Each is the best of many tries, so they follow the extreme-value distribution. A normal "
               "distribution would take its long tail for discoveries.")},
           tr("Try other queries and matrices. The shape stays."),
           {Term::ZScore, Term::ExtremeValue, Term::LocalAlignment}},
          {tr("E-values"),
           {tr("That distribution gives the chance of reaching a score. Times the size of the library, it is "
               "the E-value."),
            tr("If E-values are honest, about 10 unrelated sequences have one of 10 or less, and their curve "
               "follows the dashed line. Homologs lie far above it.")},
           tr("Find a query with homologs that look like chance."),
           {Term::Evalue, Term::Homolog}},
          {tr("The cut and coverage"),
           {tr("To judge a matrix, every sequence of a labelled library is searched against all others, and "
               "all hits are ranked in one list."),
            tr("A later cut finds more homologs and makes more errors. The papers cut at 0.01 errors per "
               "query, and report the coverage there.")},
           tr("Drag the cut along the ranking."),
           {Term::Coverage, Term::ErrorsPerQuery, Term::Superfamily}},
          {tr("Is the difference real?"),
           {tr("Each bootstrap round reweights the sequences and compares two matrices again. A difference "
               "is real if the middle 95% of the rounds leave out 0."),
            tr("The papers' Z also divides the spread by the root of the number of rounds. But rounds are "
               "not new data, so enough of them make any difference look significant.")},
           tr("Add rounds: Z grows, and the interval stays."),
           {Term::Bootstrap, Term::PublishedZ, Term::Coverage}}};
}

void SignificanceLesson::showStep() {
  controls_->setCurrentIndex(std::max(0, step() - 1));
  figures_->setCurrentIndex(controls_->currentIndex());
  const SubstitutionMatrix matrix = matrixNamed(matrix_->name());
  if (step() <= Evalues && chance_.isReadyFor(matrix, query_->currentData().toInt()))
    step() == Chance ? showChance() : showEvalues();
  if (step() == Cut && hits_.isReadyFor(matrix)) showRanking();
  if (step() == Intervals && stages_.isReadyFor(matrix, matrixNamed(rival_->name()))) showBootstrap();
}

void SignificanceLesson::showChance() {
  chanceChart_->setData({.x = {.title = tr("z-score"), .highest = 8},
                         .y = {tr("Shuffled sequences")},
                         .series = {{.name = tr("Observed"),
                                     .kind = ChartSeries::Kind::Histogram,
                                     .x = chance_->histogram.centres,
                                     .y = chance_->histogram.observed},
                                    {.name = tr("Extreme-value distribution"),
                                     .x = chance_->histogram.centres,
                                     .y = chance_->histogram.expected,
                                     .emphasised = true},
                                    {.name = tr("Normal distribution"),
                                     .x = chance_->histogram.centres,
                                     .y = chance_->normal,
                                     .colour = kNeutralColour,
                                     .dashed = true}}});
  const SearchHit& best = chance_->bestShuffled;
  setFindings({tr("The best of %1 shuffled sequences scores %2, which is z = %3.")
                   .arg(countText(chance_->shuffles), countText(best.score), numberText(best.z, 1, 'f')),
               tr("So many are expected to do as well: %1. Under a normal distribution it would be %2.")
                   .arg(numberText(best.evalue, 2), numberText(chance_->normalEvalueOfBest, 2))});
}

void SignificanceLesson::showEvalues() {
  constexpr double kSmallestShown = 1e-4;
  const auto curveOf = [&](const QString& name, const std::vector<double>& evalues, int colour) {
    ChartSeries series{.name = name, .kind = ChartSeries::Kind::Steps, .colour = colour, .emphasised = true};
    for (const double evalue : evalues) {
      series.x.push_back(std::max(evalue, kSmallestShown));
      series.y.push_back(static_cast<double>(series.x.size()));
    }
    series.x.push_back(kLargestShownEvalue);
    series.y.push_back(static_cast<double>(evalues.size()));
    return series;
  };
  chanceChart_->setData({.x = {tr("E-value"), true, kSmallestShown, kLargestShownEvalue},
                         .y = {tr("Sequences with this E-value or less"), true, 0.5, 200},
                         .series = {curveOf(tr("Homologs"), chance_->homologs, 0),
                                    curveOf(tr("Other families"), chance_->unrelated, 1),
                                    curveOf(tr("Shuffled"), chance_->shuffled, 2),
                                    {.name = tr("Expected by chance"),
                                     .x = {0.5, kLargestShownEvalue},
                                     .y = {0.5, kLargestShownEvalue},
                                     .colour = kNeutralColour,
                                     .dashed = true}}});
  QStringList findings;
  for (const double evalue : {0.01, 10.0})
    findings << tr("E ≤ %1: homologs %2, other families %3, shuffled %4")
                    .arg(numberText(evalue), countText(countUpTo(chance_->homologs, evalue)),
                         countText(countUpTo(chance_->unrelated, evalue)),
                         countText(countUpTo(chance_->shuffled, evalue)));
  setFindings(findings);
}

void SignificanceLesson::showRanking() {
  constexpr size_t kPoints = 150;
  std::vector<ChartSeries> series{{.name = tr("Homologs"), .emphasised = true},
                                  {.name = tr("Errors"), .emphasised = true}};
  for (size_t point = 0; point <= kPoints; ++point) {
    const Coverage found = coverageAbove(*hits_, lessonLibrary().labels, hits_->size() * point / kPoints);
    for (ChartSeries& curve : series) curve.x.push_back(static_cast<double>(found.hitsAboveCut));
    series[0].y.push_back(static_cast<double>(found.trueHits));
    series[1].y.push_back(static_cast<double>(found.errors));
  }
  const size_t usualCut = coverageAt(*hits_, lessonLibrary().labels, {}).hitsAboveCut;
  rankingChart_->setData(
      {.x = {tr("Hits, best first")},
       .y = {tr("Found so far")},
       .series = series,
       .guides = {{.label = tr("Cut"), .draggable = true}, {.value = static_cast<double>(usualCut)}}});
  const QSignalBlocker quiet(cut_);
  cut_->setMaximum(static_cast<int>(hits_->size()));
  cut_->setValue(static_cast<int>(usualCut));
  showCut();
}

void SignificanceLesson::showCut() {
  constexpr int kHitsOnEachSide = 3;
  const int cut = std::min(cut_->value(), static_cast<int>(hits_->size()));
  rankingChart_->moveGuide(0, cut);
  Table table{
      .columns = {
          {tr("Rank")}, {tr("Query")}, {tr("Hit")}, {"z", meaningOf(Term::ZScore), 2, 'f'}, {tr("Verdict")}}};
  for (int rank = std::max(0, cut - kHitsOnEachSide);
       rank < std::min<int>(cut + kHitsOnEachSide, hits_->size()); ++rank) {
    const Hit& hit = (*hits_)[rank];
    const bool isHomolog = verdictOf(hit, lessonLibrary().labels, SameFold::Error) == Verdict::Homolog;
    if (rank >= cut) table.dimmedRows.insert(table.rows.size());
    if (!isHomolog) table.boldRows.insert(table.rows.size());
    table.rows.push_back({rank + 1, toQt(lessonLibrary().sequences[hit.query].name),
                          toQt(lessonLibrary().sequences[hit.subject].name),
                          static_cast<double>(hit.strength), isHomolog ? tr("homolog") : tr("error")});
  }
  nearCut_->setTable(table);
  const Coverage found = coverageAbove(*hits_, lessonLibrary().labels, cut);
  setFindings(
      {tr("Above the cut: homologs %1, errors %2").arg(countText(found.trueHits), countText(found.errors)),
       tr("Errors per query: %1").arg(numberText(found.errorsPerQuery, 3, 'f')),
       tr("Coverage: %1").arg(numberText(found.quadratic, 4, 'f'))});
}

void SignificanceLesson::showBootstrap() {
  const BootstrapStage& stage = (*stages_)[rounds_->value()];
  const PairedComparison& result = stage.comparison;
  const ChartSeries bars{.kind = ChartSeries::Kind::Histogram, .x = stage.bins, .y = stage.rounds};
  const ChartSeries zero{
      .name = tr("No difference"), .x = {0, 0}, .y = {0, std::ranges::max(stage.rounds)}, .emphasised = true};
  differences_->setData({.x = {tr("Difference in coverage")},
                         .y = {.title = tr("Rounds"), .wholeNumbers = true},
                         .series = {bars, zero},
                         .guides = {{.value = result.interval.low, .label = tr("2.5%")},
                                    {.value = result.interval.high, .label = tr("97.5%")}}});

  std::vector<ChartSeries> zs{{.name = tr("As published"), .colour = 3}, {.name = tr("Paired"), .colour = 2}};
  for (const BootstrapStage& each : *stages_) {
    zs[0].y.push_back(std::abs(each.comparison.publishedZ));
    zs[1].y.push_back(std::abs(each.comparison.pairedZ));
  }
  for (ChartSeries& series : zs) series.kind = ChartSeries::Kind::LineAndPoints;
  const int rounds = kRoundCounts[rounds_->value()];
  zChart_->setData({.x = {.title = tr("Rounds"), .categories = phrasesOf(notchLabels(kRoundCounts))},
                    .y = {.title = "|Z|", .lowest = 0},
                    .series = zs,
                    .guides = {{ChartGuide::Kind::Horizontal, 1.96, tr("significant")},
                               {.value = static_cast<double>(rounds_->value())}}});
  const QString verdict = result.isSignificant()
                              ? tr("The interval, %1 to %2, leaves out 0: the difference is real.")
                              : tr("The interval, %1 to %2, includes 0: no difference is shown.");
  setFindings(
      {tr("After %1 rounds the difference is %2, and Z as published is %3.")
           .arg(countText(rounds), numberText(result.difference, 3, 'f'),
                numberText(result.publishedZ, 1, 'f')),
       verdict.arg(numberText(result.interval.low, 3, 'f'), numberText(result.interval.high, 3, 'f'))});
}

}  // namespace

Lesson* makeSignificanceLesson(Workspace& workspace) {
  return new SignificanceLesson(workspace);
}

}  // namespace logodds
