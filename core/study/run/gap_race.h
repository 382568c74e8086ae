#pragma once

#include "core/study/run/search_plan.h"
#include "core/study/run/search_records.h"

// A quick sweep is a race. One setting, the anchor, is searched in full, and all others are screened from it.
// Those that come near the best are refined, and the winners are searched in full.
namespace logodds {

/// Raise it with every change to screenGaps() or refineRanking().
inline constexpr int kScreenVersion = 1;

struct SettingResult {
  PlannedSearch search;
  SearchFigures figures;
  double coverage = 0;  ///< in the benchmark's normalisation
};

/// What is stored of one gap setting.
struct RacedSetting {
  PlannedSearch search;
  std::optional<PlannedSearch> screening, refining;  ///< if the race has an anchor
  std::optional<SettingResult> searched, screened, refined;

  /// The best that is known, or null.
  [[nodiscard]] const SettingResult* known() const { return searched ? &*searched : estimate(); }
  /// The same, but an estimate if there is one.
  [[nodiscard]] const SettingResult* estimate() const;
};

/// One contender on one library, with the settings by which the stored results have made its grid grow.
struct GapRace {
  std::optional<PlannedSearch> anchor;  ///< empty if it cannot be screened, on a library of any size
  std::vector<RacedSetting> settings;

  /// What is due once every setting is known: one to refine or, with none left, those to search in full.
  [[nodiscard]] const RacedSetting* toRefine() const;
  [[nodiscard]] std::vector<const RacedSetting*> toSearch() const;
};

GapRace readRace(const SearchPlan& plan, const BenchmarkLibrary& library, const PlannedSweep& sweep,
                 const ResultStore& store);

/// Settings are tried outwards from the usual costs.
int distanceBetween(GapCosts one, GapCosts other);

}  // namespace logodds
