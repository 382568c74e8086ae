#pragma once

#include "core/study/document/study.h"

// What the pages choose from a study on a person's behalf.
namespace logodds {

/// Whether a person brought it, or the data behind it. The rest comes with the program.
bool isOwn(const LibrarySource& library);
bool isOwn(const StudyMatrix& matrix);

/// Whether a person's own library or matrix is in no search benchmark yet.
bool hasUntestedData(const Study& study);

/// Copies in those of the built-in and downloaded matrices that the study lacks, as a benchmark needs.
void holdMatrices(Study& study, const Names& names);

/// What a matrix is, where its name does not say: the title of an AAindex entry, or its source.
std::string titleOf(const SubstitutionMatrix& matrix);

/// Of two or more matrices, the best first: the places of the one that a person most wants to hear about, and
/// of its rival. That is their best against BLOSUM62, or as near to that as the list allows.
std::pair<size_t, size_t> matchOfInterest(const Study& study, const Names& ranked);

/// The study's matrices of this alphabet, and then its built-in and downloaded ones.
Names matricesFor(const Study& study, Alphabet alphabet);
/// That of the library or references that were chosen last.
Alphabet alphabetOf(const Study& study, const SearchBenchmark& benchmark);
Alphabet alphabetOf(const Study& study, const AlignmentBenchmark& benchmark);
/// Leaves each benchmark only the data and matrices of that alphabet. One that loses a matrix gets the
/// study's that fit, and the usual one.
void keepToOneAlphabet(Study& study);

}  // namespace logodds
