#pragma once

#include "core/teach/worked_alignment.h"
#include "core/teach/writing.h"

namespace logodds {

/// Dots that follow each other down a diagonal. Rows and columns count from 0.
struct DotRun {
  TableCell first;
  int length = 0;
};

/// Two sequences compared through a window that slides along every diagonal. One that reaches the threshold
/// gets a dot at its middle, or just before it if the window is even.
struct DotPlot {
  std::string across;
  std::string down;
  ScoreTable scores{};
  int window = 1;
  int threshold = 1;

  /// The cells of the window whose dot would be here; none if it does not fit.
  [[nodiscard]] std::vector<TableCell> windowAt(TableCell dot) const;
  [[nodiscard]] int scoreAt(TableCell cell) const;
  /// Throws an Error for a letter that the scores lack.
  [[nodiscard]] std::vector<DotRun> runs() const;
  /// The same plot with the letters of `down` in a random order.
  [[nodiscard]] DotPlot shuffled() const;
};

int dotCount(const std::vector<DotRun>& runs);

Working workWindow(const DotPlot& plot, TableCell dot);

}  // namespace logodds
