#pragma once

#include "core/formats/line_reader.h"

namespace logodds {

/// Whether the text is a table with a column of residues, such as UniProt's.
bool startsSequenceTable(const LineReader& lines);

/// Gives each row's header as FASTA would have it, with "superfamily=" if the table has labels, and its
/// residues as they stand.
void forEachSequenceRow(
    LineReader& lines,
    const std::function<void(std::string_view header, std::string_view residues, size_t line)>& take);

}  // namespace logodds
