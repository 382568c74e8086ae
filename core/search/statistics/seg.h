#pragma once

#include "core/align/pairwise/query.h"
#include "core/base/progress.h"
#include "core/model/sequence.h"

// SEG (Wootton and Federhen 1993), which finds stretches of low complexity, as in NCBI's segmasker.
namespace logodds {

struct SegOptions {
  static constexpr size_t kLongestWindow = 32;

  size_t window = 12;
  double trigger = 1.8;    ///< bits: a window at or below this starts a segment
  double extension = 2.0;  ///< bits: the segment grows over windows at or below this
};

/// The residues with every such stretch replaced by X.
Codes maskLowComplexity(CodeSpan residues, const SegOptions& options = {});

/// Masked copies, without names or descriptions.
Sequences maskSequences(const Sequences& sequences, Progress& progress);

}  // namespace logodds
