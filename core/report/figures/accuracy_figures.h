#pragma once

#include "core/evaluate/accuracy_summary.h"
#include "core/report/report.h"

// The figures of an alignment benchmark, and the tables that go with them.
namespace logodds {

/// The matrices in their order, each with its interval.
ChartData meanQChart(std::span<const AccuracySummary> summaries);
/// A panel for each matrix; rows are extension costs and columns opening costs.
HeatmapData qOverGapsHeatmap(std::span<const MatrixAccuracy> matrices);
/// A point, and a row, for each set, in their order.
ChartData setAgainstSetChart(const std::vector<std::string>& sets, const AccuracySummary& a,
                             const AccuracySummary& b);
Table setAgainstSetTable(const std::vector<std::string>& sets, const AccuracySummary& a,
                         const AccuracySummary& b);
/// How often the column's matrix is at least as good as the row's, and better. The first column has names.
/// `pairs` are those of the summaries.
Table winsTable(std::span<const AccuracySummary> summaries, std::span<const AccuracyPair> pairs);

/// For the report.
std::vector<Figure> accuracyFigures(const AccuracyResults& results);

}  // namespace logodds
