#include "ui/pages/align/accuracy_figures.h"

#include <set>

#include "core/report/accuracy_tables.h"
#include "core/study/run/alignment_benchmark.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"

namespace logodds {

Answer AccuracyFigures::answer(const Study& study, const std::string& references,
                               std::span<const AccuracySummary> summaries) {
  const QString overall = toQt(accuracyVerdict(references, summaries));
  if (summaries.size() < 2 || summaries.front().sets.size() < 2) return {overall};
  const auto ranked = byFallingQ(summaries);
  Names names;
  for (const AccuracySummary* summary : ranked) names.push_back(summary->matrix);
  const auto [mine, rival] = matchOfInterest(study, names);
  const AccuracyComparison found = compareAccuracy(*ranked[mine], *ranked[rival]);
  if (!found.q.isDecided() && found.q.finding != Finding::Level) return {overall};
  const bool isAhead = found.q.finding == Finding::FirstBetter;
  const QString sentence = !found.q.isDecided()
                               ? tr("%1 and %2 align about equally well: the difference may be chance.")
                           : isAhead ? tr("%1 aligns better than %2.")
                                     : tr("%1 aligns worse than %2.");
  const QString figures = tr("They get %1% and %2% of the reference's residue pairs right (mean Q).")
                              .arg(numberText(100 * ranked[mine]->mean.q, 1, 'f'),
                                   numberText(100 * ranked[rival]->mean.q, 1, 'f'));
  return {sentence.arg(toQt(names[mine]), toQt(names[rival])), figures + ' ' + overall,
          isAhead ? Answer::Tone::Good : Answer::Tone::Plain};
}

ChartData AccuracyFigures::meanByMatrix(std::span<const AccuracySummary> summaries) {
  ChartData chart{.x = {.title = tr("Share of residue pairs aligned right (mean Q), with its 95% interval")},
                  .hasLegend = false};
  for (const AccuracySummary& summary : summaries) {
    chart.y.categories.prepend(toQt(summary.matrix));
    chart.series.push_back({.name = toQt(summary.matrix),
                            .kind = ChartSeries::Kind::Points,
                            .x = {summary.mean.q},
                            .y = {static_cast<double>(summaries.size() - 1 - chart.series.size())},
                            .low = {summary.interval.low},
                            .high = {summary.interval.high},
                            .intervalsAlongX = true,
                            .emphasised = true,
                            .matrix = summary.matrix});
  }
  return chart;
}

HeatmapData AccuracyFigures::overGaps(std::span<const MatrixAccuracy> matrices) {
  std::set<int> opens;
  std::set<int> extends;
  HeatmapData map{.rowTitle = tr("Gap extension cost"),
                  .columnTitle = tr("Gap opening cost"),
                  .valueTitle = tr("Mean Q"),
                  .colours = HeatmapData::Colours::Sequential,
                  .caption = tr("□ the best setting")};
  for (const MatrixAccuracy& matrix : matrices) {
    map.panels << toQt(matrix.matrix);
    for (const GapCosts gaps : matrix.gaps) {
      opens.insert(gaps.open);
      extends.insert(gaps.extend);
    }
  }
  if (map.panels.size() == 1) map.title = map.panels.takeFirst();
  for (const int open : opens) map.columns << QString::number(open);
  for (const int extend : extends) map.rows << QString::number(extend);
  map.makeCells();
  for (int panel = 0; panel < std::ssize(matrices); ++panel) {
    const MatrixAccuracy& matrix = matrices[panel];
    const size_t best = bestSetting(matrix);
    for (size_t setting = 0; setting < matrix.gaps.size(); ++setting) {
      const double q = meanAccuracy(matrix.bySetting[setting]).q;
      const auto [open, extend] = matrix.gaps[setting];
      map.at(static_cast<int>(std::distance(extends.begin(), extends.find(extend))),
             static_cast<int>(std::distance(opens.begin(), opens.find(open))), panel) = {
          q, numberText(q, 3, 'f'), setting == best ? HeatmapCell::Mark::Boxed : HeatmapCell::Mark::None};
    }
  }
  return map;
}

ChartData AccuracyFigures::setAgainstSet(const std::vector<std::string>& sets, const AccuracySummary& a,
                                         const AccuracySummary& b) {
  ChartSeries points{.name = tr("Set"), .kind = ChartSeries::Kind::Points, .tips = toQt(sets)};
  for (size_t set = 0; set < sets.size(); ++set) {
    points.x.push_back(b.sets[set].q);
    points.y.push_back(a.sets[set].q);
  }
  return {.x = {.title = tr("Q with %1").arg(toQt(b.matrix))},
          .y = {.title = tr("Q with %1").arg(toQt(a.matrix))},
          .series = {std::move(points)},
          .guides = {{.kind = ChartGuide::Kind::Diagonal}},
          .hasLegend = false};
}

Table AccuracyFigures::wins(std::span<const AccuracySummary> summaries, std::span<const AccuracyPair> pairs) {
  Table table{.columns = {{tr("Against")}}};
  for (const AccuracySummary& against : summaries) {
    const QString name = toQt(against.matrix);
    table.columns.push_back({name, tr("The percentage of sets that %1 aligns at least as well as the row's "
                                      "matrix and, in brackets, better.")
                                       .arg(name)});
    table.rows.emplace_back(summaries.size() + 1, QStringLiteral("–")).front() = name;
  }
  const auto enter = [&](const AccuracySummary* column, const AccuracySummary* row, double atLeastAsGood,
                         double better) {
    table.rows[row - summaries.data()][column - summaries.data() + 1] =
        QStringLiteral("%1 (%2)").arg(numberText(atLeastAsGood, 2, 'f'), numberText(better, 2, 'f'));
  };
  for (const auto& [first, second, comparison] : pairs) {
    enter(first, second, comparison.atLeastAsGood, comparison.better);
    enter(second, first, 100 - comparison.better, 100 - comparison.atLeastAsGood);
  }
  return table;
}

Table AccuracyFigures::sets(const std::vector<std::string>& sets, const AccuracySummary& a,
                            const AccuracySummary& b) {
  const QString first = toQt(a.matrix);
  const QString second = toQt(b.matrix);
  Table table{.columns = {{tr("Set")},
                          {tr("Q of A"), first, 3, 'f'},
                          {tr("Q of B"), second, 3, 'f'},
                          {tr("A − B"), tr("The difference in Q"), 3, 'f'},
                          {tr("TC of A"), first, 3, 'f'},
                          {tr("TC of B"), second, 3, 'f'}}};
  for (size_t set = 0; set < sets.size(); ++set) {
    const Accuracy& one = a.sets[set];
    const Accuracy& other = b.sets[set];
    table.rows.push_back({toQt(sets[set]), one.q, other.q, one.q - other.q, one.tc, other.tc});
  }
  return table;
}

namespace {

void addAccuracyFigures(std::vector<Figure>& figures, const AlignmentBenchmark& benchmark,
                        const AccuracyResults& results, Progress& progress) {
  const QString references = toQt(results.name);
  const auto add = [&](const char* kind, const QString& caption, auto data) {
    figures.push_back({QStringLiteral("align-%1-%2-%3").arg(toQt(benchmark.name), references, kind), caption,
                       std::move(data), benchmark.name});
  };
  const auto summaries = summariseAccuracy(results, GapChoice::OneSetting, benchmark.bootstrap, progress);
  add("mean", AccuracyFigures::tr("Mean Q on %1, with each matrix at its best gap setting.").arg(references),
      AccuracyFigures::meanByMatrix(summaries));
  if (results.matrices.front().gaps.size() > 1)
    add("gaps", AccuracyFigures::tr("Mean Q on %1 at every gap setting.").arg(references),
        AccuracyFigures::overGaps(results.matrices));
  if (const auto ranked = byFallingQ(summaries); ranked.size() > 1)
    add("sets", AccuracyFigures::tr("Q of each set of %1 with the two best matrices.").arg(references),
        AccuracyFigures::setAgainstSet(results.sets, *ranked[0], *ranked[1]));
}

}  // namespace

std::vector<Figure> accuracyFigures(const Study& study, const ResultStore& store, Progress& progress) {
  std::vector<Figure> figures;
  for (const AlignmentBenchmark& benchmark : study.alignmentBenchmarks)
    for (const AccuracyResults& results : storedAccuracy(study, benchmark, store, progress))
      if (!results.matrices.empty()) addAccuracyFigures(figures, benchmark, results, progress);
  return figures;
}

}  // namespace logodds
