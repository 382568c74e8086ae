#pragma once

#include "core/model/alignment.h"
#include "core/model/sequence.h"

namespace logodds {

/// FASTA with lines of 60 letters.
std::string fastaText(const Sequences& sequences);
std::string fastaText(const Alignment& alignment);

}  // namespace logodds
