#pragma once

#include "core/study/run/gap_race.h"

// The tasks that estimate a setting, in a quick sweep.
namespace logodds {

/// One contender on one library.
struct SweepSubject {
  std::shared_ptr<const BenchmarkLibrary> source;
  Contender contender;
  CoverageOptions coverage;

  /// Of one search in full.
  double seconds(GapCosts gaps, Progress& progress) const;
  /// False where the fit has no E-values, as alignments are not local.
  [[nodiscard]] bool canSearch(GapCosts gaps) const;
  /// The figures of the hits that are stored for this search, if there are any. They outlast a change of how
  /// they are judged.
  std::optional<std::string> judgeAgain(const PlannedSearch& search, const ResultStore& store,
                                        Progress& progress) const;
  /// Stores the hits, and returns their figures. Without any, the setting is passed over.
  std::string keep(const PlannedSearch& search, std::optional<std::span<const Hit>> hits,
                   const ResultStore& store, Progress& progress) const;
};

/// Below this many sequences the estimates are poor, and searching everything is quick.
inline constexpr size_t kFewestSequencesToScreen = 2000;

/// Those that are stored and those that are due. The first that needs screening does so for the others too.
Tasks estimateTasks(const SweepSubject& subject, const GapRace& race, const ResultStore& store);

}  // namespace logodds
