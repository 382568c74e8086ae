#pragma once

#include "core/evaluate/verdicts.h"
#include "core/report/table.h"

namespace logodds {

/// One side of a comparison.
struct NamedRanking {
  std::string name;
  RankedHits hits;
  Overlap overlap;
};

/// The second's figures, and the paired differences of the first from it by both measures. The verdict in
/// words is a note.
Fields versusFields(const NamedRanking& first, const NamedRanking& second, const Labels& labels,
                    const CoverageOptions& options, Progress& progress);

}  // namespace logodds
