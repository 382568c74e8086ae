#pragma once

#include "core/report/report.h"
#include "core/study/run/search_results.h"

namespace logodds {

/// A search benchmark at one moment.
struct BenchmarkSnapshot {
  SearchResults results;
  ReportSection published;  ///< of a ready study
};

using SnapshotPointer = std::shared_ptr<const BenchmarkSnapshot>;

}  // namespace logodds
