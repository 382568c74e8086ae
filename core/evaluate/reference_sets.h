#pragma once

#include "core/evaluate/alignment_accuracy.h"
#include "core/evaluate/overlap.h"
#include "core/io/files.h"

namespace logodds {

/// Sequences to align, and how all or some of them should come out.
struct ReferenceSet {
  std::string name;
  Sequences sequences;
  Alignment reference;
  AnswerKey key;
};

using ReferenceSets = std::vector<ReferenceSet>;

/// The sequences with the alignment in this file as their reference. Errors name the file.
ReferenceSet readReference(const Path& path, Sequences sequences, Progress& progress);

/// A folder or archive in which each file of in/ has its reference in ref/, under the same name but for the
/// ending; or any alignment database, whose rows are the sequences. A family of a database that cannot be
/// scored is left out with a note. There is at least one set, and all are of one alphabet.
ReferenceSets readReferenceSets(const Path& path, Progress& progress, const AlphabetChoice& alphabet = {});

/// Each set is a group.
GroupedSequences groupedBySet(const ReferenceSets& sets);

}  // namespace logodds
