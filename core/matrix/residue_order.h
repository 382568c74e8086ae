#pragma once

#include "core/model/substitution_matrix.h"

namespace logodds {

enum class ResidueOrder { Standard, Alphabetical, Chemistry, Clustered };
/// For the command line, in the order of the enum.
inline constexpr std::array<std::string_view, 4> kResidueOrderWords{"standard", "alphabetical", "chemistry",
                                                                    "clustered"};

/// The matrix's residues. Chemistry is by the alphabet's groups, if it has any; Clustered brings together
/// those whose rows in `matrix` are alike, by average linkage.
std::string orderedResidues(ResidueOrder order, const SubstitutionMatrix& matrix);

}  // namespace logodds
