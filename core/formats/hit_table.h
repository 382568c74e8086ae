#pragma once

#include "core/io/line_reader.h"
#include "core/model/hit.h"
#include "core/model/library.h"

namespace logodds {

/// Another program's search of `library` against itself: BLAST -outfmt 6 or 7, SSEARCH -m 8 or 8C, MMseqs2,
/// DIAMOND, HMMER, or any table of query, subject and E-value. Gives the best row of each ordered pair,
/// sorted by query and subject, without self-hits. Strength is -ln E.
std::vector<Hit> readHits(const Path& path, const Library& library, Progress& progress);
std::vector<Hit> readHits(LineReader& lines, const Library& library);

/// Whether a text that starts so is such a table.
bool startsHitTable(std::string_view text);

}  // namespace logodds
