#pragma once

#include <array>
#include <string>

#include "core/model/scoring.h"

namespace logodds {

/// A matrix by name, with its gap costs.
struct ScoringChoice {
  std::string matrix;
  GapCosts gaps;
};

/// A, then B.
using ScoringChoices = std::array<ScoringChoice, 2>;

}  // namespace logodds
