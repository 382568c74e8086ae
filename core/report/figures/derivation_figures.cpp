#include "core/report/figures/derivation_figures.h"

#include <cmath>
#include <set>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

constexpr double kNothing = std::numeric_limits<double>::quiet_NaN();

/// A blank map of the residues, with the unseen pairs hatched.
HeatmapData blankResidueMap(const SubstitutionMatrix& matrix, const Phrase& valueTitle) {
  HeatmapData map = scoreHeatmap(matrix);
  map.valueTitle = valueTitle;
  map.colours = HeatmapData::Colours::Sequential;
  map.describe = {};
  for (HeatmapCell& cell : map.cells) cell = {.mark = cell.mark};
  return map;
}

}  // namespace

std::vector<Figure> entropyFigures(const Study& study, Progress& progress) {
  std::vector<Figure> figures;
  for (const AlignmentSource& source : study.alignments) {
    std::set<Method> methods;
    for (const StudyMatrix& matrix : study.matrices)
      if (matrix.counted() && matrix.files() == source.files)
        methods.insert(matrix.counted()->options.method);
    ChartData chart = seriesChart(SeriesQuantity::Entropy);
    chart.title = source.name;
    try {
      for (const Method method : methods) {
        DerivationOptions options = source.options;
        options.method = method;
        Progress step(progress, 0);
        const Series series = deriveSeries(pathsOf(source), options, step);
        requireUnchanged(source);
        chart.series.push_back(seriesCurve(series, method, SeriesQuantity::Entropy));
      }
    } catch (const Error& error) {  // a study keeps its matrices, and so outlives their data
      progress.note(error.message());
    }
    if (chart.series.empty()) continue;
    figures.push_back(
        {.name = "entropy-" + std::to_string(figures.size() + 1),
         .caption =
             Message::tr("Relative entropy against the clustering threshold, for %1.").with(chart.title),
         .data = chart});
  }
  return figures;
}

ChartData seriesChart(SeriesQuantity quantity) {
  ChartData chart{.x = {.title = Message::tr("Clustering threshold (% identity)"),
                        .lowest = 0,
                        .highest = 100,
                        .wholeNumbers = true}};
  if (quantity == SeriesQuantity::Entropy)
    chart.y = {.title = Message::tr("Relative entropy (bits)"), .lowest = 0};
  else
    chart.y = {.title = quantity == SeriesQuantity::Clusters ? Message::tr("Clusters")
                                                             : Message::tr("Weighted pairs"),
               .logarithmic = true};
  return chart;
}

ChartSeries seriesCurve(const Series& series, Method method, SeriesQuantity quantity) {
  ChartSeries curve{.name = rulesOf(method).name, .colour = static_cast<int>(method)};
  for (int threshold = 0; threshold <= 100; ++threshold) {
    const Tally& tally = series.tallyAt(threshold);
    double value = quantity == SeriesQuantity::Clusters ? tally.clusters : tally.pairs();
    if (quantity == SeriesQuantity::Entropy)
      value = series.isTooSparse(threshold) ? 0 : series.entropyAt(threshold).value_or(0);
    curve.y.push_back(value > 0 ? value : kNothing);
  }
  return curve;
}

HeatmapData steadyScoreHeatmap(const SubstitutionMatrix& matrix) {
  HeatmapData map = scoreHeatmap(matrix);
  constexpr double kUsualBits = 6;
  double reach = std::min(kUsualBits, 1.5 * std::log2(matrix.alphabet.residueCount())) * *matrix.scale;
  for (const HeatmapCell& cell : map.cells) reach = std::max(reach, std::abs(cell.value));
  map.lowest = -reach;
  map.highest = reach;
  return map;
}

HeatmapData countHeatmap(const SubstitutionMatrix& matrix, const Tally& tally) {
  HeatmapData map = blankResidueMap(matrix, Message::tr("Weighted count (log₁₀)"));
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.rowCount(); ++column) {
      const double count = tally.counts[pairIndex(row, column)];
      if (count > 0) map.at(row, column) = {std::log10(count), plainNumber(std::log10(count), 1)};
    }
  }
  map.describe = [counts = tally.counts, alphabet = matrix.alphabet](int row, int column, int /*panel*/) {
    return Message::tr("%1: weighted count %2")
        .with(pairLabel(alphabet, row, column), weightMessage(counts[pairIndex(row, column)]));
  };
  return map;
}

HeatmapData uncertaintyHeatmap(const SubstitutionMatrix& matrix, const ScoreIntervals* intervals) {
  const double scale = *matrix.scale;
  HeatmapData map =
      blankResidueMap(matrix, Message::tr("Reach of the 95% interval (%1)").with(unitLabel(scale)));
  map.lowest = 0;
  if (!intervals) return map;
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.rowCount(); ++column) {
      HeatmapCell& cell = map.at(row, column);
      if (cell.mark == HeatmapCell::Mark::Hatched) continue;
      const double reach = intervals->reach(matrix, row, column);
      cell = std::isinf(reach) ? HeatmapCell{.text = "∞"} : HeatmapCell{reach, plainNumber(reach, 1)};
    }
  }
  const auto uncertain = uncertainCells(matrix, *intervals);
  for (const auto& [first, second] : uncertain)
    map.at(first, second).mark = map.at(second, first).mark = HeatmapCell::Mark::Corner;
  if (!uncertain.empty())
    map.caption = joinPhrases({Message::tr("◥ may be off by more than one unit"), map.caption}, "    ");
  map.describe = [intervals = *intervals, scale, alphabet = matrix.alphabet](int row, int column,
                                                                             int /*panel*/) {
    return Message::tr("%1: 95% interval %2")
        .with(pairLabel(alphabet, row, column), intervalMessage(intervals, pairIndex(row, column), scale));
  };
  return map;
}

Message intervalMessage(const ScoreIntervals& intervals, int pair, double scale) {
  if (std::isinf(intervals.high[pair])) return Message::tr("unknown");
  const Phrase high = numberMessage(scale * intervals.high[pair], 1);
  if (std::isinf(intervals.low[pair])) return Message::tr("up to %1").with(high);
  return Message::tr("%1 to %2").with(numberMessage(scale * intervals.low[pair], 1), high);
}

Message weightMessage(double count) {
  return count >= 1000 ? countMessage(std::llround(count)) : numberMessage(count, 4, 'g');
}

}  // namespace logodds
