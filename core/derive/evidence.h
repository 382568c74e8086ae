#pragma once

#include "core/derive/family_database.h"

// Where the count of one cell comes from, and how far its score can be trusted.
namespace logodds {

struct Contribution {
  size_t family = 0;
  double count = 0;
  double share = 0;  ///< of the cell's count, from 0 to 1
};

/// The included families that show this pair, those with the most of it first.
std::vector<Contribution> contributionsTo(Code first, Code second, const std::vector<Tally>& families,
                                          const std::vector<bool>& included);

/// One block's part in a cell. Rows and columns are numbered as in the family.
struct BlockEvidence {
  size_t firstColumn = 0;
  size_t width = 0;
  std::vector<std::vector<uint32_t>> clusters;  ///< the largest first
  std::vector<size_t> columns;                  ///< those that add to the cell
  double count = 0;
};

std::vector<BlockEvidence> evidenceIn(const ClusteredDatabase& clustered, size_t family, Method method,
                                      int threshold, Code first, Code second, Progress& progress);

/// A 95% interval for each cell's score in bits, by pairIndex().
struct ScoreIntervals {
  PairValues low{};  ///< minus infinity where resamples often lack the pair
  PairValues high{};
  size_t families = 0;  ///< those that yield pairs, and so were resampled

  /// Empty unless the families are so few that resampling them makes the intervals too narrow.
  [[nodiscard]] Message caveat() const;
  /// How far the interval reaches from the unrounded score on its longer side, in the matrix's unit.
  [[nodiscard]] double reach(const SubstitutionMatrix& matrix, Code first, Code second) const;
};

/// Percentile intervals from drawing whole families with replacement. Empty unless two families yield pairs.
std::optional<ScoreIntervals> resampleFamilies(const std::vector<Tally>& families,
                                               const std::vector<bool>& included, Progress& progress);

/// All cells, the one whose interval reaches furthest first.
std::vector<std::pair<Code, Code>> cellsByUncertainty(const SubstitutionMatrix& matrix,
                                                      const ScoreIntervals& intervals);
/// The cells that were seen, but whose interval reaches further than one matrix unit from their unrounded
/// score.
std::vector<std::pair<Code, Code>> uncertainCells(const SubstitutionMatrix& matrix,
                                                  const ScoreIntervals& intervals);

}  // namespace logodds
