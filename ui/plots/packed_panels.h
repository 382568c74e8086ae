#pragma once

#include "core/report/heatmap.h"

namespace logodds {

/// A heatmap whose panels leave out the rows and columns in which they have nothing, as when each matrix has
/// tried gap costs of its own. What a panel keeps moves to its top left.
struct PackedPanels {
  /// The rows and columns of the whole that one panel shows.
  struct Kept {
    std::vector<int> rows;
    std::vector<int> columns;
  };

  PackedPanels() = default;
  explicit PackedPanels(const HeatmapData& whole);

  HeatmapData map;         ///< as large as the largest panel; the labels differ by panel
  std::vector<Kept> kept;  ///< by panel
};

}  // namespace logodds
