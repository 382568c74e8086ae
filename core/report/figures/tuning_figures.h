#pragma once

#include "core/report/figure.h"
#include "core/report/table.h"
#include "core/tune/tuning.h"

namespace logodds {

/// The tuned scores less the start's, in bits.
HeatmapData tuningChanges(const TuningView& view);
/// Sensitivity on the folds that decide when to stop, round by round.
ChartData learningCurve(const TuningView& view, int mostRounds);
/// The start, the start with its unit and gaps tuned, and the tuned matrix, on unseen folds.
Table heldOutTable(const Tuning& tuning);

}  // namespace logodds
