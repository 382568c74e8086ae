#pragma once

#include "core/align/multiple/guide_tree.h"
#include "core/align/multiple/profile_path.h"
#include "core/model/alignment.h"
#include "core/model/sequence.h"
#include "core/model/substitution_matrix.h"

// One pass of progressive alignment, as MUSCLE 3.8 makes it with -maxiters 1 and a given matrix.
namespace logodds {

// docs/align.md states each of these limits.
inline constexpr size_t kMostAlignedSequences = 20'000;
inline constexpr size_t kLongestAlignedSequence = 30'000;
inline constexpr size_t kMostAlignedResidues = 10'000'000;
inline constexpr size_t kWidestAlignment = 50'000;

/// Throws unless there is at least one sequence, none is empty, and all is within the limits.
void requireAlignable(const Sequences& sequences);

/// The scores of the residues as they are, decimals included.
MultipleScoring multipleScoring(const SubstitutionMatrix& matrix, GapCosts gaps);

/// An alignment as the column of each residue of each sequence.
struct Placement {
  std::vector<std::vector<uint32_t>> columnOf;
  size_t width = 0;
};

/// The guide tree does not depend on the scores, so one aligner serves a whole sweep, from any thread.
class ProgressiveAligner {
 public:
  ProgressiveAligner() = default;
  ProgressiveAligner(const Sequences& sequences, Progress& progress);

  [[nodiscard]] Placement align(const MultipleScoring& scoring, ScratchMemory& scratch,
                                Progress& progress) const;

 private:
  [[nodiscard]] Placement placementOf(const std::vector<MergePath>& paths) const;

  Alphabet alphabet_;
  std::vector<std::vector<Code>> sequences_;
  GuideTree tree_;
};

/// One alignment for each scoring, with the rows in the order of the sequences.
std::vector<Alignment> alignSequences(const Sequences& sequences, std::span<const MultipleScoring> scorings,
                                      Progress& progress);
Alignment alignSequences(const Sequences& sequences, const MultipleScoring& scoring, Progress& progress);

}  // namespace logodds
