#pragma once

#include "core/model/alignment.h"
#include "core/model/sequence.h"

namespace logodds {

/// With the alphabet and "]", it ends the first header of letters that would not be recognised.
inline constexpr std::string_view kAlphabetTag = " [alphabet=";

/// FASTA with lines of 60 letters.
std::string fastaText(const Sequences& sequences);
std::string fastaText(const Alignment& alignment);

}  // namespace logodds
