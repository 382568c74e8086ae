#pragma once

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// Says by how much scoreTable(matrix, scale) changes a matrix of decimals. Empty if it changes nothing.
Message roundingNote(const SubstitutionMatrix& matrix, std::optional<double> scale = {});

}  // namespace logodds
