#pragma once

#include "core/search/searcher.h"

namespace logodds {

/// How many subjects fall in each interval of z, and how many the fitted distribution expects there.
struct ZHistogram {
  double lowestZ = 0;
  double binWidth = 0;
  std::vector<double> centres;
  std::vector<double> observed;  ///< the last bin also holds all above it
  std::vector<double> expected;
};

/// The result must have kept all scores.
ZHistogram histogramOf(const QueryResult& result, const Sequences& library);

}  // namespace logodds
