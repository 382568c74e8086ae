#pragma once

#include <functional>
#include <optional>

#include "core/evaluate/bootstrap.h"

// Which differences of a table are real. A group is a superfamily, or a set of an alignment benchmark.
namespace logodds {

/// Fewer groups say too little about other proteins, and about their own spread.
inline constexpr size_t kFewestGroupsForVerdict = 20;

/// The groups that a matrix's source holds too, and which would flatter it.
struct Overlap {
  GroupMask groups;
  bool isUnchecked = false;  ///< it has a source, which is not at hand
};

/// A matrix at all of its settings.
struct Entrant {
  Overlap overlap;
  size_t settings = 1;
  /// The setting of this rank, best first, without these groups. Empty if it cannot be had.
  std::function<std::optional<Resampled>(size_t rank, const GroupMask& leftOut)> resample;
};

enum class Finding {
  FirstBetter,
  SecondBetter,
  Level,      ///< the difference may be chance
  TooFew,     ///< groups
  Unchecked,  ///< the leader may have been derived from these very sequences
  Pending,    ///< results are missing
};

/// The first less the second, each at its best setting, on the groups that overlap the source of neither.
struct Judgement {
  Finding finding = Finding::Pending;
  size_t groups = 0;
  bool leavesOutOverlap = false;
  double observed = 0;
  double difference = 0;  ///< the mean over the rounds
  Interval interval;

  [[nodiscard]] bool isDecided() const { return finding <= Finding::SecondBetter; }
  [[nodiscard]] bool hasFigures() const { return groups >= 2; }
};

/// By the places of the first and the second entrant.
using Judgements = std::vector<std::vector<Judgement>>;

/// Judges every pair within each list. With a chance of 95% all the intervals hold at once, although each
/// entrant is at the luckiest of its settings. All must have the same number of rounds.
std::vector<Judgements> judgeTogether(std::span<const std::vector<Entrant>> lists);

}  // namespace logodds
