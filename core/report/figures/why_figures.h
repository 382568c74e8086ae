#pragma once

#include "core/matrix/explanation.h"
#include "core/report/chart.h"

namespace logodds {

/// The share that each property explains, in the order of the fits, and last that of all together.
ChartData explainedShares(const ScoreExplanation& found);
/// The scatter plot behind the bar at this place.
ChartData scatterBehind(const ScoreExplanation& found, size_t place);

}  // namespace logodds
