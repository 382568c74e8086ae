#pragma once

#include <vector>

#include "core/search/profile/iteration_options.h"

namespace logodds {

struct LiteratureBenchOptions {
  IterationOptions iteration;                    ///< but for its share to drop
  std::vector<double> drops{0, 0.05, 0.1, 0.2};  ///< the others are compared with the first
  bool onlyWithAbstracts = false;  ///< which references count towards the four that a query needs
  bool everyCandidate = false;     ///< in place of each superfamily's hardest

  bool operator==(const LiteratureBenchOptions&) const = default;
};

}  // namespace logodds
