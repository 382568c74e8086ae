#pragma once

#include <functional>

#include "core/align/pairwise/subjects.h"

// SSEARCH's statistics for libraries whose own scores cannot be regressed.
namespace logodds {

class Random;

inline constexpr size_t kShuffles = 2048;

/// A stretch of a sequence in an order that makes it unrelated. Protein is shuffled letter by letter. Other
/// alphabets have runs and repeats that raise chance scores, so they are reversed and shuffled in pieces.
Sequence shuffled(Codes residues, Alphabet alphabet, Random& random);

/// Seeded shuffles of stretches of the library's sequences, taken in turn.
Sequences shuffledLibrary(const SubjectSource& subjects);

/// A score above s is expected kappa * n * exp(-lambda * s) times against n residues.
struct GumbelLaw {
  double lambda = 0;
  double logKappa = 0;  ///< kappa is K times the query's length
};

/// By maximum likelihood, from the scores and the length of the subject behind each.
GumbelLaw fitGumbelLaw(std::span<const int> scores, const std::function<size_t(size_t)>& lengthOf);

}  // namespace logodds
