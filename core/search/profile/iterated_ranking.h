#pragma once

#include "core/search/hit_pool.h"
#include "core/search/profile/iterated_search.h"

namespace logodds {

/// Ranks the pairs of a library that was iterated against itself, so that a few drifting queries cannot spoil
/// the ranking. A last E-value says little, as a hit in the profile finds itself; so a pair counts with its
/// score from before it entered, in the direction in which that is lower.
class DriftResistantRanking {
 public:
  /// Hits up to this E-value are enough for a coverage curve.
  static constexpr double kDepth = 30;

  explicit DriftResistantRanking(const Sequences& library);

  void add(size_t query, const IteratedResult& result);
  /// Offers both directions of every pair that some round listed. Call it once, after the last add().
  void rankInto(HitPool& pool, Progress& progress);

 private:
  /// What one query's rounds say of one subject. A z that no round listed is unlistedZ_.
  struct Evidence {
    uint32_t subject = 0;
    float firstZ = 0;
    float entryZ = 0;  ///< in the first round in which it was significant, or else in the last
    float lastZ = 0;
    float span = 0;  ///< the share of the two sequences that the alignment of that round covers
  };

  [[nodiscard]] Evidence unlisted(size_t subject) const;
  void addReversePairs();
  void addNeighbourGain(float Evidence::*z, float weight, std::vector<std::vector<Hit>>& hits,
                        Progress& progress) const;

  const Sequences& library_;
  float unlistedZ_;
  std::vector<std::vector<Evidence>> evidence_;  ///< by query, sorted by subject
  std::vector<size_t> significantCounts_;        ///< by query, in its last round
};

/// Iterates every sequence of a labelled library against it. The hits are those that a HitPool keeps, best
/// first; labels decide only how many. `literature` may be null.
std::vector<Hit> iterateAllAgainstAll(const Library& library, const ProfilePrior& prior,
                                      const IterationOptions& options, const Literature* literature,
                                      Progress& progress);

}  // namespace logodds
