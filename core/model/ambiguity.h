#pragma once

#include <span>

#include "core/model/residues.h"

namespace logodds {

/// The residues that a symbol stands for.
std::span<const Code> residuesOfSymbol(Code symbol);

}  // namespace logodds
