#pragma once

#include <QCoreApplication>

#include "core/matrix/comparison.h"
#include "core/matrix/matrix_map.h"
#include "ui/plots/figure.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// One matrix against others, and the figures of that, for the page and the report.
class CompareFigures {
  Q_DECLARE_TR_FUNCTIONS(CompareFigures)

 public:
  CompareFigures(SubstitutionMatrix first, std::vector<SubstitutionMatrix> others,
                 ComparisonOptions options = {}, std::string residues = std::string(kResidues));

  [[nodiscard]] const SubstitutionMatrix& first() const { return first_; }
  /// The first of the others, and the comparison with it.
  [[nodiscard]] const SubstitutionMatrix& second() const { return others_.front(); }
  [[nodiscard]] const MatrixComparison& comparison() const { return comparisons_.front(); }
  [[nodiscard]] const std::string& residues() const { return residues_; }
  [[nodiscard]] CompareFigures against(std::vector<SubstitutionMatrix> others) const;

  /// How the first differs from the second, and from BLOSUM62 if that is neither.
  [[nodiscard]] Answer answer() const;
  /// A line of its own if any cell is marked, or else nothing.
  [[nodiscard]] QString remarks() const;

  /// The first minus each other, on one colour scale.
  [[nodiscard]] HeatmapData differences() const;
  /// The first's scores, shaded by its difference from two others, below and above the diagonal.
  [[nodiscard]] HeatmapData splitTriangle() const;
  [[nodiscard]] ChartData scatter() const;
  /// The background frequencies of the first and the second.
  [[nodiscard]] ChartData frequencies() const;

  /// Each point's label is its matrix's name. Where labels crowd, those near `chosen` win.
  static ChartData map(const MatrixMap& map, std::optional<size_t> chosen);

 private:
  [[nodiscard]] HeatmapData emptyHeatmap() const;
  [[nodiscard]] PairDifference pairAt(size_t other, int row, int column) const;
  [[nodiscard]] QString readOut(size_t other, int row, int column) const;

  SubstitutionMatrix first_;
  std::vector<SubstitutionMatrix> others_;
  ComparisonOptions options_;
  std::string residues_;
  std::vector<MatrixComparison> comparisons_;
};

/// For the report.
std::vector<Figure> comparisonFigures(const Study& study, const ResultStore& store, Progress& progress);

/// "W–Y"
QString pairText(const PairDifference& pair);

}  // namespace logodds
