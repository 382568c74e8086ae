#pragma once

#include "core/model/library.h"

namespace logodds {

/// A library cut along its folds, so that what is learnt on one part says nothing about another's relatives.
/// Superfamilies keep their numbers.
struct FoldParts {
  Library training;
  Library stopping;   ///< decides when to stop
  Library reporting;  ///< has no part in the result
  /// The superfamilies with relatives in the folds of `reporting`.
  std::vector<std::string> unseen;
};

/// Draws the folds at random. The two parts that are searched in full are thinned out if they are large.
/// Throws an Error that says what is needed if there are too few folds.
FoldParts partsForTuning(const Library& library, uint64_t seed);

}  // namespace logodds
