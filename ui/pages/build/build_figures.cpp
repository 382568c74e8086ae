#include "ui/pages/build/build_figures.h"

#include <cmath>
#include <set>

#include "core/base/error.h"
#include "core/study/document/study_data.h"
#include "ui/pages/build/build_panel.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

constexpr double kNothing = std::numeric_limits<double>::quiet_NaN();

/// A blank map of the 20 residues, with the unseen pairs hatched.
HeatmapData blankResidueMap(const SubstitutionMatrix& matrix, const QString& valueTitle) {
  HeatmapData map = scoreHeatmap(matrix);
  map.valueTitle = valueTitle;
  map.colours = HeatmapData::Colours::Sequential;
  map.describe = {};
  for (HeatmapCell& cell : map.cells) cell = {.mark = cell.mark};
  return map;
}

}  // namespace

std::vector<Figure> entropyFigures(const Study& study, const ResultStore& /*results*/, Progress& progress) {
  std::vector<Figure> figures;
  for (const AlignmentSource& source : study.alignments) {
    std::set<Method> methods;
    for (const StudyMatrix& matrix : study.matrices)
      if (matrix.counted() && matrix.files() == source.files)
        methods.insert(matrix.counted()->options.method);
    ChartData chart = BuildFigures::seriesChart(BuildFigures::Quantity::Entropy);
    chart.title = toQt(source.name);
    try {
      for (const Method method : methods) {
        DerivationOptions options = source.options;
        options.method = method;
        Progress step(progress, 0);
        const Series series = deriveSeries(pathsOf(source), options, step);
        for (const DataFile& file : source.files) requireUnchanged(file);
        chart.series.push_back(BuildFigures::seriesCurve(series, method, BuildFigures::Quantity::Entropy));
      }
    } catch (const Error& error) {  // a study keeps its matrices, and so outlives their data
      progress.note(error.message());
    }
    if (chart.series.empty()) continue;
    figures.push_back(
        {.name = QStringLiteral("entropy-%1").arg(figures.size() + 1),
         .caption =
             BuildFigures::tr("Relative entropy against the clustering threshold, for %1.").arg(chart.title),
         .data = chart});
  }
  return figures;
}

ChartData BuildFigures::seriesChart(Quantity quantity) {
  ChartData chart{.x = {.title = tr("Clustering threshold (% identity)"),
                        .lowest = 0,
                        .highest = 100,
                        .wholeNumbers = true}};
  if (quantity == Quantity::Entropy)
    chart.y = {.title = tr("Relative entropy (bits)"), .lowest = 0};
  else
    chart.y = {.title = quantity == Quantity::Clusters ? tr("Clusters") : tr("Weighted pairs"),
               .logarithmic = true};
  return chart;
}

ChartSeries BuildFigures::seriesCurve(const Series& series, Method method, Quantity quantity) {
  ChartSeries curve{.name = toQt(rulesOf(method).name), .colour = static_cast<int>(method)};
  for (int threshold = 0; threshold <= 100; ++threshold) {
    const Tally& tally = series.tallyAt(threshold);
    double value = quantity == Quantity::Clusters ? tally.clusters : tally.pairs();
    if (quantity == Quantity::Entropy)
      value = series.isTooSparse(threshold) ? 0 : series.entropyAt(threshold).value_or(0);
    curve.y.push_back(value > 0 ? value : kNothing);
  }
  return curve;
}

HeatmapData BuildFigures::scores(const SubstitutionMatrix& matrix) {
  HeatmapData map = scoreHeatmap(matrix);
  // One scale in bits for all but extreme matrices, so that a colour means the same along the slider.
  constexpr double kUsualBits = 6;
  double reach = kUsualBits * *matrix.scale;
  for (const HeatmapCell& cell : map.cells) reach = std::max(reach, std::abs(cell.value));
  map.lowest = -reach;
  map.highest = reach;
  return map;
}

HeatmapData BuildFigures::counts(const SubstitutionMatrix& matrix, const Tally& tally) {
  HeatmapData map = blankResidueMap(matrix, tr("Weighted count (log₁₀)"));
  for (int row = 0; row < kResidueCount; ++row) {
    for (int column = 0; column < kResidueCount; ++column) {
      const double count = tally.counts[pairIndex(row, column)];
      if (count > 0) map.at(row, column) = {std::log10(count), numberText(std::log10(count), 1, 'f')};
    }
  }
  map.describe = [counts = tally.counts](int row, int column, int /*panel*/) {
    return tr("%1: weighted count %2").arg(pairText(row, column), weightText(counts[pairIndex(row, column)]));
  };
  return map;
}

HeatmapData BuildFigures::uncertainty(const SubstitutionMatrix& matrix, const ScoreIntervals* intervals) {
  const double scale = *matrix.scale;
  HeatmapData map = blankResidueMap(matrix, tr("Reach of the 95% interval (%1)").arg(unitText(scale)));
  map.lowest = 0;
  if (!intervals) return map;
  for (int row = 0; row < kResidueCount; ++row) {
    for (int column = 0; column < kResidueCount; ++column) {
      HeatmapCell& cell = map.at(row, column);
      if (cell.mark == HeatmapCell::Mark::Hatched) continue;
      const double reach = intervals->reach(matrix, row, column);
      cell = std::isinf(reach) ? HeatmapCell{.text = QStringLiteral("∞")}
                               : HeatmapCell{reach, numberText(reach, 1, 'f')};
    }
  }
  const auto uncertain = uncertainCells(matrix, *intervals);
  for (const auto& [first, second] : uncertain)
    map.at(first, second).mark = map.at(second, first).mark = HeatmapCell::Mark::Corner;
  if (!uncertain.empty())
    map.caption = QStringList{tr("◥ may be off by more than one unit"), map.caption}.join("    ").trimmed();
  map.describe = [intervals = *intervals, scale](int row, int column, int /*panel*/) {
    return tr("%1: 95% interval %2")
        .arg(pairText(row, column), intervalText(intervals, pairIndex(row, column), scale));
  };
  return map;
}

QString BuildFigures::intervalText(const ScoreIntervals& intervals, int pair, double scale) {
  if (std::isinf(intervals.high[pair])) return tr("unknown");
  const QString high = numberText(scale * intervals.high[pair], 1, 'f');
  if (std::isinf(intervals.low[pair])) return tr("up to %1").arg(high);
  return tr("%1 to %2").arg(numberText(scale * intervals.low[pair], 1, 'f'), high);
}

QString BuildFigures::weightText(double count) {
  return count >= 1000 ? countText(count) : numberText(count, 4);
}

}  // namespace logodds
