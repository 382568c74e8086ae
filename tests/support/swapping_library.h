#pragma once

#include "core/model/library.h"

namespace logodds::test {

/// Pairs of residues that BLOSUM62 takes for unlike.
inline constexpr std::string_view kSwappedPairs = "LDGIAFSVEYKW";

/// Superfamilies of four short sequences, in which the residues of those pairs often replace each other.
Library swappingLibrary(int superfamilies = 120);

}  // namespace logodds::test
