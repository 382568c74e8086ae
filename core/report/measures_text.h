#pragma once

#include "core/base/message.h"
#include "core/evaluate/verdicts.h"

namespace logodds {

/// What the two measures of a search say about two contenders.
struct BothFindings {
  Finding coverage = Finding::Pending;
  Finding sensitivity = Finding::Pending;
  size_t errors = 0;  ///< above coverage's cut

  /// Whether coverage has no verdict, and hangs on too few errors to have one.
  [[nodiscard]] bool isSmallForCoverage() const;
  /// Whether one measure or both say so, and neither says the opposite.
  [[nodiscard]] bool isFirstBetter() const;
  [[nodiscard]] bool isSecondBetter() const;
  /// One sentence, which says if they disagree.
  [[nodiscard]] Message sentence(const Message& first, const Message& second) const;
};

}  // namespace logodds
