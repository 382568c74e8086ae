#pragma once

#include "core/study/document/study.h"
#include "core/study/run/result_store.h"

namespace logodds {

struct BestGaps {
  GapCosts gaps;
  Message origin;  ///< a sentence that names the library and the benchmark
};

/// The gap costs with which these scores had the highest coverage, on the largest library on which the study
/// has searched at least two settings with them. Profile searches do not count. Nothing is searched here.
std::optional<BestGaps> bestGaps(const Study& study, const SubstitutionMatrix& matrix,
                                 const ResultStore& store);

}  // namespace logodds
