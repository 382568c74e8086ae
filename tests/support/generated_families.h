#pragma once

#include "core/base/random.h"
#include "core/io/files.h"
#include "core/model/alignment.h"

namespace logodds::test {

struct FamilyShape {
  size_t rows = 0;
  size_t length = 0;  ///< the columns that most rows fill
  bool gapped = false;
};

/// Each row descends from an earlier one by substitutions drawn from BLOSUM62, at distances from near
/// identity to the twilight zone. A gapped family also has sparse insert columns, deletions and fragments.
Alignment generateFamily(const std::string& name, const FamilyShape& shape, Random& random);

std::string stockholmText(const Alignment& family);

/// Gzipped databases with heavy-tailed family sizes, generated once and kept with the benchmarks' files.
/// Like Pfam 29's seeds: 16,295 families and 47 billion pairs of aligned residues.
Path pfamSizedDatabase();
/// Like BLOCKS 14.3: 29,068 blocks and 6.7 million segments.
Path blocksSizedDatabase();

}  // namespace logodds::test
