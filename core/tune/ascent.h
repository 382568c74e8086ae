#pragma once

#include "core/tune/search_gradient.h"

namespace logodds {

/// Adam (Kingma and Ba 2015) on a SearchGradient. Its members are all of its state.
struct Ascent {
  Ascent() = default;
  explicit Ascent(const Parameters& start);

  Parameters current;
  Parameters meanSlope;
  Parameters meanSquare;
  /// Rises while alignments are not local, and falls while they are: a Lagrange multiplier. See
  /// SearchGradient.
  double caution = 0;

  enum class Moving { Gaps, All };

  /// `step` counts from 0 since the ascent began. Scores are drawn back a little towards `start`, and keep
  /// its spread, to which a search is blind.
  void take(const Parameters& slope, int step, Moving moving, const Parameters& start,
            const ResidueVector& background);
};

}  // namespace logodds
