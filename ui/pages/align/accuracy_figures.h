#pragma once

#include <QCoreApplication>

#include "core/evaluate/accuracy_summary.h"
#include "ui/plots/figure.h"
#include "ui/state/table.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// For the report.
std::vector<Figure> accuracyFigures(const Study& study, const ResultStore& store, Progress& progress);

/// The plots and the tables of an alignment benchmark, for the page and the report.
class AccuracyFigures {
  Q_DECLARE_TR_FUNCTIONS(AccuracyFigures)

 public:
  /// How the best of the user's matrices fares against BLOSUM62, or else against the best of the others.
  static Answer answer(const Study& study, const std::string& references,
                       std::span<const AccuracySummary> summaries);
  /// The matrices in their order, each with its interval.
  static ChartData meanByMatrix(std::span<const AccuracySummary> summaries);
  /// A panel for each matrix; rows are extension costs and columns opening costs.
  static HeatmapData overGaps(std::span<const MatrixAccuracy> matrices);
  /// A point for each set, in their order.
  static ChartData setAgainstSet(const std::vector<std::string>& sets, const AccuracySummary& a,
                                 const AccuracySummary& b);
  /// How often the column's matrix is at least as good as the row's, and better. The first column has names.
  /// `pairs` are those of the summaries.
  static Table wins(std::span<const AccuracySummary> summaries, std::span<const AccuracyPair> pairs);
  /// A row for each set, in their order.
  static Table sets(const std::vector<std::string>& sets, const AccuracySummary& a, const AccuracySummary& b);
};

}  // namespace logodds
