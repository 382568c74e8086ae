#pragma once

#include "core/formats/matrices/matrix_grid.h"

namespace logodds {

/// One matrix of an AAindex file: "H accession", "D title", "M rows = ..., cols = ...", the scores and "//".
struct AaIndexEntry {
  std::string accession;
  std::string title;
  std::span<const TableRow> rows;
};

/// Empty for a file of another kind.
std::vector<AaIndexEntry> aaIndexEntries(std::span<const TableRow> rows);
/// The 20 residues only, since J and O are kinds of cysteine here. Notes what it skips or fills in.
ScoreGrid gridOfEntry(const AaIndexEntry& entry, const LineReader& lines);

}  // namespace logodds
