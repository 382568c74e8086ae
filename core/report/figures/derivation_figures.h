#pragma once

#include "core/derive/evidence.h"
#include "core/derive/series.h"
#include "core/report/figure.h"

// The figures of a matrix that is counted from alignments.
namespace logodds {

enum class SeriesQuantity { Entropy, Clusters, Pairs };

/// Axes, to which seriesCurve() gives the lines.
ChartData seriesChart(SeriesQuantity quantity);
ChartSeries seriesCurve(const Series& series, Method method, SeriesQuantity quantity);
/// For each source, entropy against threshold for the methods that the study's matrices were derived with.
std::vector<Figure> entropyFigures(const Study& study, Progress& progress);

/// On one scale in bits for all but extreme matrices, so that a colour means the same along a series.
HeatmapData steadyScoreHeatmap(const SubstitutionMatrix& matrix);
HeatmapData countHeatmap(const SubstitutionMatrix& matrix, const Tally& tally);
/// Blank while `intervals` is null.
HeatmapData uncertaintyHeatmap(const SubstitutionMatrix& matrix, const ScoreIntervals* intervals);

/// "3.9 to 5.6", in the matrix's units.
Message intervalMessage(const ScoreIntervals& intervals, int pair, double scale);
/// With as many decimals as a weighted count of this size deserves.
Message weightMessage(double count);

}  // namespace logodds
