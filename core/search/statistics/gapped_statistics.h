#pragma once

#include <optional>

#include "core/base/error.h"
#include "core/model/scoring.h"

// What scores and gap costs make of random sequences with their table's background, found by seeded
// simulation.
namespace logodds {

/// Whether chance scores grow more like the logarithm of the lengths than like the lengths. A few
/// milliseconds.
bool alignmentsAreLocal(const Scoring& scoring);
/// For a scoring where they do not: the cause, and gap costs that would do if there are any.
Message whyNotLocal(const Scoring& scoring);

/// Of E = K m n exp(-lambda S).
struct GappedParameters {
  double lambda = 0;
  double k = 0;
};

/// Nothing where alignments are not local. Takes under a second, and is remembered.
std::optional<GappedParameters> gappedParameters(const Scoring& scoring);

}  // namespace logodds
