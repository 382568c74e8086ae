#pragma once

#include "core/align/pairwise/subjects.h"
#include "core/base/progress.h"
#include "core/search/statistics/statistics.h"

// What the checked statistics leave out of a score, by putting X in its place.
namespace logodds {

/// Under the checked fit B, Z, J and X score by one rule from the 20 residues, whatever the matrix's file
/// says.
Scoring judgedScoring(const Scoring& scoring, Fit fit);

/// Without stretches of low complexity and runs of one letter.
Codes maskedSubject(CodeSpan residues);
/// Also without tags. It is enough that one of two sequences loses them.
std::vector<Codes> maskedQueries(std::span<const CodeSpan> queries, const SubjectSource& library,
                                 Progress& progress);
/// A library's sequences as its own queries, without their names.
Sequences maskedLibrary(const Sequences& library, Progress& progress);

}  // namespace logodds
