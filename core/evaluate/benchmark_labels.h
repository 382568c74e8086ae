#pragma once

#include "core/base/progress.h"
#include "core/evaluate/coverage.h"

namespace logodds {

/// Whether all sequences are named as SCOP's domains are. Those are cut so that no two share residues.
bool hasScopNames(const Library& library);

/// The library's labels, with the superfamilies that share residues. Throws an Error that names the library
/// unless some hits can be homologs and others errors.
Labels benchmarkLabels(const Library& library, SameFold sameFold, Progress& progress);

}  // namespace logodds
