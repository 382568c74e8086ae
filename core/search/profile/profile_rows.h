#pragma once

#include "core/search/profile/profile.h"

// The multiple alignment behind a profile, with a column for each query position.
namespace logodds {

struct ProfileRow {
  size_t start = 0;
  Codes cells;  ///< from `start` on: one of the 20 residues, kX or kGap

  [[nodiscard]] size_t end() const { return start + cells.size(); }
  [[nodiscard]] Code at(size_t column) const { return cells[column - start]; }
};

/// The query, then each member that is neither a copy of it nor at least 94% identical to a better one.
std::vector<ProfileRow> profileRows(CodeSpan query, std::span<const ProfileMember> members,
                                    Progress& progress);

/// The rows present at a column, weighted over the widest run of columns that they all span.
struct WeightedBlock {
  std::vector<const ProfileRow*> rows;
  std::vector<double> weights;  ///< position-based (Henikoff and Henikoff 1994); they sum to 1
  double observations = 0;      ///< the independent sequences that the rows amount to, less one
};

WeightedBlock weighBlock(std::vector<const ProfileRow*> rows, const ProfilePrior& prior);

}  // namespace logodds
