#pragma once

#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/gapped_statistics.h"

namespace logodds {

/// For the fact sheet and the exports. It may take a second the first time.
inline GappedFacts gappedFacts(const SubstitutionMatrix& matrix, GapCosts gaps) {
  if (!whyUnfit(matrix).empty()) return {gaps};
  const auto parameters = gappedParameters({scoreTable(matrix), gaps});
  return parameters ? GappedFacts{gaps, parameters->lambda, parameters->k} : GappedFacts{gaps};
}

}  // namespace logodds
