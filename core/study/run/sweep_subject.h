#pragma once

#include "core/study/run/search_plan.h"
#include "core/study/run/search_records.h"

namespace logodds {

/// One contender on one library.
struct SweepSubject {
  std::shared_ptr<const BenchmarkLibrary> source;
  Contender contender;
  CoverageOptions coverage;

  /// "BLOSUM62 11/1 on ASTRAL40 2.06"
  [[nodiscard]] Message titleAt(GapCosts gaps) const;
  /// Of one search in full.
  double seconds(GapCosts gaps, Progress& progress) const;
  /// False where the fit has no E-values, as alignments are not local.
  [[nodiscard]] bool canSearch(GapCosts gaps) const;
  /// The figures of the hits that are stored for this search, if there are any. They outlast a change of how
  /// they are judged.
  std::optional<std::string> judgeAgain(const PlannedSearch& search, const ResultStore& store,
                                        Progress& progress) const;
  /// Stores the hits, and returns their figures. Without any, the setting is passed over.
  std::string keep(const PlannedSearch& search, const std::optional<RankedHits>& hits,
                   const ResultStore& store, Progress& progress) const;
};

}  // namespace logodds
