#pragma once

#include "core/base/progress.h"
#include "core/evaluate/coverage.h"

namespace logodds {

/// Whether all sequences are named as SCOP's domains are. Those are cut so that no two share residues.
bool hasScopNames(const Library& library);

/// The library's labels, with the superfamilies that share residues. Throws an Error that names the library
/// unless some hits can be homologs and others errors.
Labels benchmarkLabels(const Library& library, SameFold sameFold, Progress& progress);

/// Two superfamilies, by name.
using SuperfamilyPair = std::pair<std::string, std::string>;

bool hasBoth(const Labels& labels, const SuperfamilyPair& pair);

/// Makes hits between the two of each pair neither true nor errors. Throws a UsageError for a name that is no
/// label, and if no hit could be an error any more.
void markRelated(Labels& labels, std::span<const SuperfamilyPair> pairs, SameFold sameFold);

}  // namespace logodds
