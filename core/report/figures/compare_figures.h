#pragma once

#include "core/matrix/comparison.h"
#include "core/matrix/matrix_map.h"
#include "core/report/figure.h"

namespace logodds {

/// One matrix against others, and the figures of that, for the page and the report.
class CompareFigures {
 public:
  CompareFigures(SubstitutionMatrix first, std::vector<SubstitutionMatrix> others,
                 ComparisonOptions options = {}, std::string residues = {});

  [[nodiscard]] const SubstitutionMatrix& first() const { return first_; }
  /// The first of the others, and the comparison with it.
  [[nodiscard]] const SubstitutionMatrix& second() const { return others_.front(); }
  [[nodiscard]] const MatrixComparison& comparison() const { return comparisons_.front(); }
  [[nodiscard]] const std::string& residues() const { return residues_; }
  [[nodiscard]] const ComparisonOptions& options() const { return options_; }
  [[nodiscard]] CompareFigures against(std::vector<SubstitutionMatrix> others) const;

  /// What the marks mean and which units are unknown, if any.
  [[nodiscard]] Phrase remarks() const;

  /// The first minus each other, on one colour scale.
  [[nodiscard]] HeatmapData differences() const;
  /// The first's scores, shaded by its difference from two others, below and above the diagonal.
  [[nodiscard]] HeatmapData splitTriangle() const;
  [[nodiscard]] ChartData scatter() const;
  /// The background frequencies of the first and the second.
  [[nodiscard]] ChartData frequencies() const;

 private:
  [[nodiscard]] HeatmapData emptyHeatmap() const;
  [[nodiscard]] PairDifference pairAt(size_t other, int row, int column) const;
  [[nodiscard]] Phrase readOut(size_t other, int row, int column) const;

  SubstitutionMatrix first_;
  std::vector<SubstitutionMatrix> others_;
  ComparisonOptions options_;
  std::string residues_;
  std::vector<MatrixComparison> comparisons_;
};

/// One of MatrixMap::series(), for people.
Phrase mapSeriesTitle(const std::string& series);
/// Each point's tip is its matrix's name. Where labels crowd, those near `chosen` win.
ChartData matrixMapChart(const MatrixMap& map, std::optional<size_t> chosen);

/// For the report.
std::vector<Figure> comparisonFigures(const Study& study);

/// "W–Y"
std::string pairLabel(const PairDifference& pair);

}  // namespace logodds
