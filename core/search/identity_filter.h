#pragma once

#include "core/base/progress.h"
#include "core/model/sequence.h"

namespace logodds {

/// The places, in rising order, of a subset in which no two sequences are more than `maxPercent` identical.
/// Longer sequences are kept first. Identity is the identical pairs of the best local alignment, under
/// BLOSUM62 11/1, over the mean of the two lengths. An alignment that chance explains does not count.
std::vector<size_t> cutToIdentity(const Sequences& sequences, double maxPercent, Progress& progress);

}  // namespace logodds
