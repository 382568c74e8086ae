#include "core/report/figures/accuracy_figures.h"

#include <set>
#include <utility>

namespace logodds {

ChartData meanQChart(std::span<const AccuracySummary> summaries) {
  ChartData chart{
      .x = {.title = Message::tr("Share of residue pairs aligned right (mean Q), with its 95% interval")},
      .hasLegend = false};
  for (const AccuracySummary& summary : summaries) {
    const Interval interval = summary.interval.value_or(Interval{summary.mean.q, summary.mean.q});
    chart.y.categories.emplace(chart.y.categories.begin(), summary.matrix);
    chart.series.push_back({.name = summary.matrix,
                            .kind = ChartSeries::Kind::Points,
                            .x = {summary.mean.q},
                            .y = {static_cast<double>(summaries.size() - 1 - chart.series.size())},
                            .low = {interval.low},
                            .high = {interval.high},
                            .intervalsAlongX = true,
                            .emphasised = true,
                            .matrix = summary.matrix});
  }
  return chart;
}

HeatmapData qOverGapsHeatmap(std::span<const MatrixAccuracy> matrices) {
  std::set<int> opens;
  std::set<int> extends;
  HeatmapData map{.rowTitle = Message::tr("Gap extension cost"),
                  .columnTitle = Message::tr("Gap opening cost"),
                  .valueTitle = Message::tr("Mean Q"),
                  .colours = HeatmapData::Colours::Sequential,
                  .caption = Message::tr("□ the best setting")};
  for (const MatrixAccuracy& matrix : matrices) {
    map.panels.emplace_back(matrix.matrix);
    for (const GapCosts gaps : matrix.gaps) {
      opens.insert(gaps.open);
      extends.insert(gaps.extend);
    }
  }
  if (map.panels.size() == 1) map.title = std::exchange(map.panels, {}).front();
  for (const int open : opens) map.columns.emplace_back(std::to_string(open));
  for (const int extend : extends) map.rows.emplace_back(std::to_string(extend));
  map.makeCells();
  for (int panel = 0; panel < std::ssize(matrices); ++panel) {
    const MatrixAccuracy& matrix = matrices[panel];
    const size_t best = bestSetting(matrix);
    for (size_t setting = 0; setting < matrix.gaps.size(); ++setting) {
      const double q = meanAccuracy(matrix.bySetting[setting]).q;
      const auto [open, extend] = matrix.gaps[setting];
      map.at(static_cast<int>(std::distance(extends.begin(), extends.find(extend))),
             static_cast<int>(std::distance(opens.begin(), opens.find(open))), panel) = {
          q, plainNumber(q, 3), setting == best ? HeatmapCell::Mark::Boxed : HeatmapCell::Mark::None};
    }
  }
  return map;
}

ChartData setAgainstSetChart(const std::vector<std::string>& sets, const AccuracySummary& a,
                             const AccuracySummary& b) {
  ChartSeries points{.name = Message::tr("Set"), .kind = ChartSeries::Kind::Points, .tips = phrasesOf(sets)};
  for (size_t set = 0; set < sets.size(); ++set) {
    points.x.push_back(b.sets[set].q);
    points.y.push_back(a.sets[set].q);
  }
  return {.x = {.title = Message::tr("Q with %1").with(b.matrix)},
          .y = {.title = Message::tr("Q with %1").with(a.matrix)},
          .series = {std::move(points)},
          .guides = {{.kind = ChartGuide::Kind::Diagonal}},
          .hasLegend = false};
}

Table winsTable(std::span<const AccuracySummary> summaries, std::span<const AccuracyPair> pairs) {
  Table table{.columns = {{Message::tr("Against")}}};
  for (const AccuracySummary& against : summaries) {
    const Phrase name = against.matrix;
    table.columns.push_back(
        {name, Message::tr("The percentage of sets that %1 aligns at least as well as the row's "
                           "matrix and, in brackets, better.")
                   .with(name)});
    table.rows.emplace_back(summaries.size() + 1, "–").front() = name;
  }
  const auto enter = [&](const AccuracySummary* column, const AccuracySummary* row, double atLeastAsGood,
                         double better) {
    table.rows[row - summaries.data()][column - summaries.data() + 1] =
        Message::tr("%1 (%2)").with(numberMessage(atLeastAsGood, 2), numberMessage(better, 2));
  };
  for (const auto& [first, second, comparison] : pairs) {
    enter(first, second, comparison.atLeastAsGood, comparison.better);
    enter(second, first, 100 - comparison.better, 100 - comparison.atLeastAsGood);
  }
  return table;
}

Table setAgainstSetTable(const std::vector<std::string>& sets, const AccuracySummary& a,
                         const AccuracySummary& b) {
  const Phrase first = a.matrix;
  const Phrase second = b.matrix;
  Table table{.columns = {{Message::tr("Set")},
                          {Message::tr("Q of A"), first, 3, 'f'},
                          {Message::tr("Q of B"), second, 3, 'f'},
                          {Message::tr("A − B"), Message::tr("The difference in Q"), 3, 'f'},
                          {Message::tr("TC of A"), first, 3, 'f'},
                          {Message::tr("TC of B"), second, 3, 'f'}}};
  for (size_t set = 0; set < sets.size(); ++set) {
    const Accuracy& one = a.sets[set];
    const Accuracy& other = b.sets[set];
    table.rows.push_back({sets[set], one.q, other.q, one.q - other.q, one.tc, other.tc});
  }
  return table;
}

std::vector<Figure> accuracyFigures(const AccuracyResults& results) {
  if (results.matrices.empty()) return {};
  const std::string& references = results.name;
  std::vector<Figure> figures;
  const auto add = [&](const char* kind, const Message& caption, auto data) {
    figures.push_back({"align-" + references + "-" + kind, caption, std::move(data)});
  };
  const auto summaries = summariseAccuracy(results, GapChoice::OneSetting);
  add("mean", Message::tr("Mean Q on %1, with each matrix at its best gap setting.").with(references),
      meanQChart(summaries));
  if (results.matrices.front().gaps.size() > 1)
    add("gaps", Message::tr("Mean Q on %1 at every gap setting.").with(references),
        qOverGapsHeatmap(results.matrices));
  if (const auto ranked = byFallingQ(summaries); ranked.size() > 1)
    add("sets", Message::tr("Q of each set of %1 with the two best matrices.").with(references),
        setAgainstSetChart(results.sets, *ranked[0], *ranked[1]));
  return figures;
}

}  // namespace logodds
