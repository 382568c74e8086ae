#pragma once

#include "core/evaluate/bootstrap.h"
#include "core/model/data_file.h"

namespace logodds {

/// Sequences that a matrix is judged on, each in a group or in none (Labels::kUnknown).
struct GroupedSequences {
  Sequences sequences;
  std::vector<int> groupOf;
  size_t groups = 0;
};

inline GroupedSequences groupedBySuperfamily(const Library& library) {
  return {library.sequences, library.labels.superfamilyOf, library.labels.foldOf.size()};
}

/// The groups that have a copy or a plain relative among the sequences of the training data: a stretch
/// without gaps that scores about 50 bits under BLOSUM62, or most of a short sequence's score against itself.
/// Names and stretches of low complexity do not count. The data is read once, a few families at a time. In
/// other alphabets than protein, a row counts if it has a sequence's name or just its letters.
GroupMask groupsWithRelatives(const GroupedSequences& judged, const TrainingData& training,
                              Progress& progress);

}  // namespace logodds
