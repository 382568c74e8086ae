#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

/// The scores and the unit, without the entropy, frequencies and citation that an edit would make untrue.
SubstitutionMatrix copyForEditing(const SubstitutionMatrix& matrix);
/// Whether it began as such a copy.
bool isEditedByHand(const SubstitutionMatrix& matrix);

}  // namespace logodds
