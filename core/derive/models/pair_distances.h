#pragma once

#include "core/derive/models/markov_process.h"
#include "core/derive/models/neighbours.h"

// How far apart each pair of residues is: the distance of its two rows, times the rate of its column.
namespace logodds {

/// The shapes of the gamma distribution of rates that are tried. The last stands for one rate in all columns.
inline constexpr std::array kRateShapes{0.2, 0.3, 0.4, 0.5, 0.65, 0.8,  1.0,
                                        1.3, 1.7, 2.3, 3.0, 5.0,  10.0, 1e4};

struct PairsByDistance {
  std::vector<MarkovProcess::Observed> observed;
  size_t likeliestShape = 0;  ///< a place in kRateShapes
};

/// Gives each pair of rows its likeliest distance, and shares each column among the rates by their posterior
/// probabilities. It takes every `stride`th group.
PairsByDistance sortByDistance(const std::vector<Neighbours>& groups, size_t stride,
                               const MarkovProcess& process, size_t shape, Progress& progress);

}  // namespace logodds
