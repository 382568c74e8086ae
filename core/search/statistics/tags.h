#pragma once

#include "core/align/pairwise/subjects.h"

// Stretches that unrelated proteins share because a laboratory put them there.
namespace logodds {

/// Puts X into `masked` where `residues` has a part of a well-known tag or cloning vector.
void maskKnownTags(CodeSpan residues, Codes& masked);

/// The same for a stretch near a sequence's end that several sequences of the library have too, letter for
/// letter, beside residues that are unrelated.
void maskSharedTags(std::span<const CodeSpan> sequences, const SubjectSource& library,
                    std::span<Codes> masked);

}  // namespace logodds
