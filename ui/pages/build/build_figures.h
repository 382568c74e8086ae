#pragma once

#include <QCoreApplication>

#include "core/derive/evidence.h"
#include "ui/plots/figure.h"

namespace logodds {

/// For each source, entropy against threshold for the methods that the study's matrices were derived with.
std::vector<Figure> entropyFigures(const Study& study, const ResultStore& results, Progress& progress);

/// The Build page's plots, as plain values.
class BuildFigures {
  Q_DECLARE_TR_FUNCTIONS(logodds::BuildFigures)

 public:
  enum class Quantity { Entropy, Clusters, Pairs };

  /// Axes, to which seriesCurve() gives the lines.
  static ChartData seriesChart(Quantity quantity);
  static ChartSeries seriesCurve(const Series& series, Method method, Quantity quantity);

  static HeatmapData scores(const SubstitutionMatrix& matrix);
  static HeatmapData counts(const SubstitutionMatrix& matrix, const Tally& tally);
  /// Blank while `intervals` is null.
  static HeatmapData uncertainty(const SubstitutionMatrix& matrix, const ScoreIntervals* intervals);

  /// "3.9 to 5.6", in the matrix's units.
  static QString intervalText(const ScoreIntervals& intervals, int pair, double scale);
  /// With as many decimals as a weighted count of this size deserves.
  static QString weightText(double count);
};

}  // namespace logodds
