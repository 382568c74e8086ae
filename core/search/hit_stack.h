#pragma once

#include "core/model/alignment.h"
#include "core/search/searcher.h"

// A query's hits seen together, and one hit seen under two matrices.
namespace logodds {

/// What becomes of a hit's residues that pair with none of the query's.
enum class Insertions { Hidden, InLowerCase };

/// The query, and below it the part of each hit that aligns with it, named as in "d1dlwa_/3-110".
Alignment stackHits(const Sequence& query, const Sequences& library, std::span<const SearchHit> hits,
                    Insertions insertions);

/// For each column, each residue's height in bits: its share of the column's information, log2 of the number
/// of residues less their entropy, times the share of the rows that have a residue there.
std::vector<ResidueVector> logoOf(const Alignment& alignment);

/// The columns of an alignment that pair the same two letters, or all its gaps.
struct ScorePart {
  std::string letters;  ///< the two; none for the gaps
  int count = 0;
  std::array<double, 2> bits{};  ///< in all, under each of two scorings

  [[nodiscard]] double difference() const { return bits[0] - bits[1]; }
};

/// The largest difference first. `scales` are the scorings' units per bit.
std::vector<ScorePart> scoreParts(const AlignedPair& pair, const std::array<Scoring, 2>& scorings,
                                  const std::array<double, 2>& scales);

}  // namespace logodds
