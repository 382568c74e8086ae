#pragma once

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// Why these numbers cannot score a local alignment, and what would. Empty if they can.
Message whyUnfit(const SubstitutionMatrix& matrix);

/// Throws that as an Error.
void requireFitForSearch(const SubstitutionMatrix& matrix);

}  // namespace logodds
