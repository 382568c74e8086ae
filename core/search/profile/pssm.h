#pragma once

#include "core/search/profile/iterated_search.h"

namespace logodds {

/// The profile that `round` searched with, as PSI-BLAST's -out_ascii_pssm writes it. The rows "Standard"
/// describe the search's `first` round, and the gapped K and lambda are those of the rounds' own fits.
std::string asciiPssm(const Round& round, const Round& first);

}  // namespace logodds
