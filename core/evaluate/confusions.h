#pragma once

#include "core/evaluate/coverage.h"

// The errors above the cut, which decide where coverage is read off.
namespace logodds {

/// The errors between two superfamilies, in either direction.
struct Confusion {
  int one = 0;
  int other = 0;
  std::vector<Hit> hits;  ///< best first
};

/// From hits that come best first. The pairs with most errors lead, and of those the strongest.
std::vector<Confusion> errorsAboveCut(const RankedHits& hits, const Labels& labels,
                                      const CoverageOptions& options);

/// Empty where the labels have no hierarchy.
std::string foldNameOf(const Labels& labels, int superfamily);

}  // namespace logodds
