#pragma once

#include <functional>

#include "core/base/progress.h"
#include "core/model/hit.h"
#include "core/model/library.h"
#include "core/model/scoring.h"
#include "core/search/statistics/score_fit.h"
#include "core/search/statistics/statistics.h"

// Estimates how a library would be ranked against itself at other gap costs, from one full search. Only that
// search's hits are aligned again. How chance scores move is learnt from a sample of pairs, for all queries
// together.
namespace logodds {

/// Screening holds for cuts up to this many errors per query.
inline constexpr double kDeepestScreenedCut = 0.1;
/// The E-value beyond which a hit does not reach the cut at other gap costs either.
inline constexpr double kWeakestScreened = 3;

/// A search of a library against itself, in full.
struct Anchor {
  Scoring scoring;
  Fit fit = Fit::Checked;
  std::vector<Hit> hits;       ///< best first
  std::vector<ScoreFit> fits;  ///< by query; only the curves are used
};

/// As searchAllAgainstAll(), which it is defined beside, but it keeps the fits.
Anchor searchAnchor(const Library& library, const Scoring& scoring, Fit fit, size_t memoryBytes,
                    Progress& progress);

/// Calls take(place, hits) for each of the settings, from several threads at once. The hits are the anchor's
/// better ones, best first by their estimated strength. A setting's estimate does not depend on the other
/// settings.
void screenGaps(const Sequences& library, const Anchor& anchor, std::span<const GapCosts> settings,
                const std::function<void(size_t, std::span<const Hit>)>& take, Progress& progress);

}  // namespace logodds
