#pragma once

#include "core/align/pairwise/subjects.h"
#include "core/base/progress.h"
#include "core/search/statistics/statistics.h"

// What the checked statistics leave out of a score, by putting the unknown letter in its place.
namespace logodds {

/// Under the checked fit ambiguous letters score by one rule from the residues, whatever the matrix's file
/// says.
Scoring judgedScoring(const Scoring& scoring, Fit fit);

/// Protein without stretches of low complexity and runs of one letter, and DNA or RNA without short tandem
/// repeats. In other alphabets, runs may be the rule, and nothing is masked.
Codes maskedSubject(CodeSpan residues, Alphabet alphabet = {});
/// Protein also without tags. It is enough that one of two sequences loses them.
std::vector<Codes> maskedQueries(std::span<const CodeSpan> queries, const SubjectSource& library,
                                 Progress& progress);
/// A library's sequences as its own queries, without their names.
Sequences maskedLibrary(const Sequences& library, Progress& progress);

}  // namespace logodds
