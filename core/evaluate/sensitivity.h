#pragma once

#include "core/evaluate/bootstrap.h"

// Sensitivity up to the first wrong fold: the share of a query's relatives that rank strictly above its best
// hit in another fold. Coverage hangs on the few worst errors of a library, and this on every query's own.
namespace logodds {

struct Sensitivity {
  std::vector<size_t> members;  ///< by superfamily
  std::vector<size_t> found;    ///< by superfamily, summed over its queries
  /// With no wrong hit and with relatives missing, so that a longer list might give them more.
  size_t unfinishedQueries = 0;

  /// The mean over its queries; 0 for fewer than two members.
  [[nodiscard]] double ofSuperfamily(size_t superfamily) const;
  /// Over the superfamilies with at least two members.
  [[nodiscard]] double mean() const;
  [[nodiscard]] double meanByQuery() const;
  /// Those that have relatives.
  [[nodiscard]] size_t queries() const;
  /// Whether so many queries are unfinished that the user should know.
  [[nodiscard]] bool isCutShort() const;
};

/// Hits may come in any order. Those to another superfamily of the query's fold are passed over, unless the
/// library has no other fold.
Sensitivity sensitivityOf(const RankedHits& hits, const Labels& labels,
                          const SpilledHomologs* spilled = nullptr);

/// Weights the superfamilies at random, alike for every ranking of one library.
Resampled resampleSensitivity(const Sensitivity& sensitivity, const GroupMask& leftOut,
                              const BootstrapOptions& options);

}  // namespace logodds
