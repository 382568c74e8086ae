#include <QSplitter>

#include "core/teach/drift_demonstration.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

class DriftLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(DriftLesson)

 public:
  explicit DriftLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Profiles, Drift, Filter };

  void showRounds();
  void showHits(const DriftRound& round);
  void showInformation(const DriftRound& round);
  void showSimilarities(const DriftRound& round);

  QSpinBox* round_ = numberBox("driftRound", tr("Round"),
                               tr("The first round searches with BLOSUM62, each later one with a profile."),
                               1, kDriftRounds, 2);
  QSpinBox* drop_ =
      numberBox("driftDrop", tr("Leave out by text"), meaningOf(Term::LiteratureFilter), 0, 90, 10);
  QWidget* dropBar_ = sideBySide({drop_});
  ChartPlot* counts_ = new ChartPlot("hitsByRound", tr("Significant hits in each round"));
  ChartPlot* detail_ = new ChartPlot("roundDetail", tr("The chosen round"));
  TableView* hits_ = new TableView("roundHits", tr("Significant hits of the round"));
  QStackedWidget* below_ = paneStack({detail_, hits_});
  Computed<std::vector<DriftRound>, int> rounds_{
      *this, [](const int& drop, Progress& progress) { return driftRounds(drop, progress); }};
};

DriftLesson::DriftLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this,
           figurePane({round_, dropBar_, nullptr}, splitter(Qt::Vertical, {{counts_, 4}, {below_, 5}})));
  drop_->setSuffix(QStringLiteral(" %"));
  drop_->setSingleStep(5);
  follow({round_, drop_});
  connect(counts_, &ChartPlot::pointClicked, this,
          [this](int /*series*/, int round) { round_->setValue(round + 1); });
}

std::vector<LessonStep> DriftLesson::steps() const {
  return {{tr("A profile learns from its hits"),
           {tr("A matrix scores a residue alike wherever it stands. A profile is built from a search's "
               "significant hits, and knows what each position tolerates."),
            tr("Searching again with it finds more distant relatives. This library is constructed, so the "
               "truth is known: the query is a kinase.")},
           tr("Go through the rounds and count the kinases."),
           {Term::Profile, Term::Inclusion, Term::Pseudocount}},
          {tr("One wrong hit"),
           {tr("The query's tail happens to resemble one transporter, named bridge. It passes the inclusion "
               "threshold and enters the profile."),
            tr("The profile then finds the bridge's relatives, which enter too. Their E-values look "
               "convincing, because the profile now describes them.")},
           tr("Find the bridge in round 1, then follow the errors."),
           {Term::Drift, Term::Inclusion, Term::Evalue}},
          {tr("The literature filter"),
           {tr("What is written about a protein is evidence apart from its sequence. The filter compares "
               "each hit's words with the query's, and keeps the least similar hits out of the profile."),
            tr("They are still reported, but draw no others in. Leaving out too many costs true relatives.")},
           tr("Leave out 0%, then 80%."),
           {Term::LiteratureFilter, Term::Drift}}};
}

void DriftLesson::showStep() {
  dropBar_->setVisible(step() == Filter);
  below_->setCurrentIndex(step() == Drift);
  if (!rounds_.isReadyFor(step() == Filter ? drop_->value() : 0)) return;
  const DriftRound& round = (*rounds_)[round_->value() - 1];
  showRounds();
  if (step() == Profiles) showInformation(round);
  if (step() == Drift) showHits(round);
  if (step() == Filter) showSimilarities(round);
  if (step() == Profiles)
    return setFindings(
        QStringList{tr("Kinases found in round %1: %2. The next step shows what else is found.")
                        .arg(round_->value())
                        .arg(round.homologs)});
  QStringList findings{tr("Significant in round %1: kinases %2, unrelated %3")
                           .arg(round_->value())
                           .arg(round.homologs)
                           .arg(round.errors)};
  if (step() == Filter) findings << tr("Kept out of the next profile: %1").arg(round.dropped);
  setFindings(findings);
}

void DriftLesson::showRounds() {
  ChartData chart{.y = {.title = tr("Significant hits"), .lowest = 0, .highest = 32, .wholeNumbers = true},
                  .series = {{.name = tr("Kinases"), .kind = ChartSeries::Kind::Bars},
                             {.name = tr("Unrelated"), .kind = ChartSeries::Kind::Bars}}};
  for (const DriftRound& round : *rounds_) {
    chart.x.categories.emplace_back(tr("Round %1").arg(chart.x.categories.size() + 1));
    for (const int series : {0, 1}) {
      chart.series[series].y.push_back(series == 0 ? round.homologs : round.errors);
      chart.series[series].labels.emplace_back(countText(chart.series[series].y.back()));
    }
  }
  if (step() == Profiles) chart.series.pop_back();
  counts_->setData(chart);
}

void DriftLesson::showInformation(const DriftRound& round) {
  ChartSeries bars{.kind = ChartSeries::Kind::Histogram, .y = round.information, .colour = 2};
  for (size_t position = 1; position <= bars.y.size(); ++position)
    bars.x.push_back(static_cast<double>(position));
  detail_->setData({.title = round_->value() == 1 ? tr("Round 1 has no profile yet")
                                                  : tr("The profile of round %1").arg(round_->value()),
                    .x = {tr("Position in the query")},
                    .y = {.title = tr("Information (bits)"), .lowest = 0},
                    .series = {bars}});
}

void DriftLesson::showHits(const DriftRound& round) {
  Table table{.columns = {{tr("Hit")}, {tr("E-value"), meaningOf(Term::Evalue), 1, 'e'}, {tr("Verdict")}}};
  for (const DriftHit& hit : round.hits) {
    if (!hit.isHomolog) table.boldRows.insert(table.rows.size());
    table.rows.push_back({toQt(hit.name), hit.evalue, hit.isHomolog ? tr("homolog") : tr("error")});
  }
  hits_->setTable(table);
  if (!table.boldRows.empty()) hits_->setCurrentRow(static_cast<int>(*table.boldRows.begin()));
}

void DriftLesson::showSimilarities(const DriftRound& round) {
  std::vector<ChartSeries> points{{.name = tr("Kinases")}, {.name = tr("Unrelated")}};
  for (const DriftHit& hit : round.hits) {
    ChartSeries& series = points[!hit.isHomolog];
    series.x.push_back(hit.similarity);
    series.y.push_back(hit.evalue);
    series.tips.emplace_back(toQt(hit.name));
    series.labels.emplace_back((hit.entersProfile ? QString() : " " + tr("kept out")));
  }
  for (ChartSeries& series : points) {
    series.kind = ChartSeries::Kind::Points;
    series.emphasised = true;
  }
  detail_->setData(
      {.title = tr("The hits of round %1").arg(round_->value()),
       .x = {.title = tr("Similarity of the text to the query's"), .lowest = -0.02, .highest = 1},
       .y = {.title = tr("E-value"), .logarithmic = true},
       .series = points,
       .hasLegend = false});
}

}  // namespace

Lesson* makeDriftLesson(Workspace& workspace) {
  return new DriftLesson(workspace);
}

}  // namespace logodds
