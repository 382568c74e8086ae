#pragma once

#include <optional>
#include <string>

namespace logodds {

struct ChartData;
struct Study;

/// The places in the palette. The last is the ink.
inline constexpr int kSeriesColourCount = 7;
inline constexpr int kNeutralColour = -1;

/// The place in the palette that a matrix keeps on every page. BLOSUM62, the yardstick, has the last.
std::optional<int> colourPlaceOf(const Study& study, const std::string& matrix);

/// Gives each series that stands for a matrix the colour which that has all through the study, or else a
/// free one.
ChartData inStudyColours(const Study& study, ChartData chart);

}  // namespace logodds
