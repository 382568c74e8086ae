#pragma once

#include "core/formats/sequences/sequence_formats.h"

namespace logodds {

/// Whether the text is a table with a column of residues, such as UniProt's.
bool startsSequenceTable(const LineReader& lines);

/// Gives each row's header as FASTA would have it, with "superfamily=" if the table has labels, and its
/// residues as they stand.
void scanSequenceTable(LineReader& lines, const RecordSink& sink);

}  // namespace logodds
