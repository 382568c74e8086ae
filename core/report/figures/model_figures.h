#pragma once

#include "core/derive/models/markov_process.h"
#include "core/report/figure.h"

// The figures of an evolutionary model.
namespace logodds {

struct Study;

/// The charts run from PAM 1 to this.
inline constexpr int kChartedPam = 500;

/// A bubble for each pair, whose area is its exchangeability.
HeatmapData exchangeabilityBubbles(const MarkovProcess& process);
/// Against the distance in PAM.
ChartData entropyByDistance(const MarkovProcess& process);
ChartData identityByDistance(const MarkovProcess& process);
ChartData scoreByDistance(const MarkovProcess& process, Code first, Code second);

/// For the report: the bubbles of each model that the study's matrices come from.
std::vector<Figure> modelFigures(const Study& study);

}  // namespace logodds
