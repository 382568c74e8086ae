#pragma once

#include "core/model/substitution_matrix.h"

// What the exports for other programs share with the formats. All others use matrix_export.h.
namespace logodds {

inline constexpr std::string_view kCommonLetters = "BZX*";

/// The rows after the residues: `ofProtein`, or all that another alphabet has and a file can hold.
std::string_view extraLettersOf(const SubstitutionMatrix& matrix, std::string_view ofProtein);

std::vector<std::string> headerWithEstimates(const SubstitutionMatrix& matrix);

/// MMseqs2's own estimate of background and lambda fails, or never ends, on many published matrices.
std::string mmseqsText(const SubstitutionMatrix& matrix, std::vector<std::string> header);

}  // namespace logodds
