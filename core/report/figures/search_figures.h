#pragma once

#include "core/report/figure.h"
#include "core/report/search_report.h"

namespace logodds {

/// What a series of matrices runs through: a method's clustering threshold, or a model's distance in PAM.
enum class Along { Thresholds, Distances };

/// The plots of a search benchmark, for the page and the report alike.
class BenchmarkFigures {
 public:
  explicit BenchmarkFigures(const SearchResults& results) : results_(results) {}

  /// Errors per query against coverage. Of many contenders it shows the best, and always the `chosen` one.
  [[nodiscard]] ChartData curves(const LibraryResult& library, std::optional<size_t> chosen = {}) const;
  /// The contenders at their best settings, each with the paired interval of its difference from the leader.
  [[nodiscard]] ChartData ranking(const LibraryResult& library, Measure measure = Measure::Coverage) const;
  /// Of one contender, or of the best few on one colour scale.
  [[nodiscard]] HeatmapData gapGrid(const LibraryResult& library, std::optional<size_t> contender = {}) const;
  /// Best coverage along each series, with intervals.
  [[nodiscard]] ChartData thresholds(const LibraryResult& library, Along along = Along::Thresholds) const;
  /// Best coverage by library and contender.
  [[nodiscard]] HeatmapData libraries() const;

  [[nodiscard]] bool hasGapGrid() const;
  /// Every plot that has something to show.
  [[nodiscard]] std::vector<Figure> figures() const;

 private:
  [[nodiscard]] Phrase titleOf(const LibraryResult& library) const;
  [[nodiscard]] Phrase labelOf(const SweepResult& sweep) const;

  const SearchResults& results_;
};

}  // namespace logodds
