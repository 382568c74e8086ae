#pragma once

#include "core/formats/alignments/alignment_reader.h"

// Tables with a pairwise alignment in each row, as Foldseek, MMseqs2 and BLAST write them.
namespace logodds {

/// With the two aligned rows, or with a run-length string such as "12M2I30M".
bool startsPairTable(std::string_view text);

/// Each pair is a family of two rows, which are named "NAME/START-END" where the table has the positions. The
/// rows of a run-length string are all X, so it is refused unless `lettersFollow`.
void readPairTable(LineReader& lines, const AlignmentSink& take, bool lettersFollow);

}  // namespace logodds
