#pragma once

#include "core/model/substitution_matrix.h"
#include "core/teach/writing.h"

namespace logodds {

/// What two amino acids score, what that means in odds, and how they differ.
Working compareResidues(const SubstitutionMatrix& matrix, Code first, Code second);

}  // namespace logodds
