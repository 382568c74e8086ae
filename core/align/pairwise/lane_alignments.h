#pragma once

#include "core/align/pairwise/pairwise.h"
#include "core/align/pairwise/subject_source.h"

namespace logodds {

struct SubjectToAlign {
  size_t slot = 0;
  size_t length = 0;
  int likelyScore = 0;  ///< a wrong one costs only time
};

/// One query's local alignments with many subjects, just as a PairAligner gives them. Where enough subjects
/// are short and about equally long, their tables are filled together, one in each lane of a vector.
std::vector<PairAlignment> alignSubjects(const Query& query, const SubjectSource& library,
                                         std::span<const SubjectToAlign> subjects, const Scoring& scoring,
                                         Progress& progress);

}  // namespace logodds
