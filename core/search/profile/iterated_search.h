#pragma once

#include "core/search/literature/literature.h"
#include "core/search/profile/profile.h"
#include "core/search/searcher.h"

// Rounds of exhaustive search, each with a profile of the hits of the one before.
namespace logodds {

/// What a round does with a hit.
enum class Fate : uint8_t {
  Weak,       ///< above the inclusion threshold
  Included,   ///< goes into the next profile
  Dropped,    ///< significant, but its text is among the least like the query's
  Self,       ///< the query's own entry
  ForcedIn,   ///< by an Overrule
  ForcedOut,  ///< by an Overrule
};

constexpr bool entersProfile(Fate fate) {
  return fate == Fate::Included || fate == Fate::ForcedIn;
}

/// A person's decision on a subject, which holds from a round on. A later one replaces an earlier.
struct Overrule {
  size_t subject = 0;
  bool include = false;
  int fromRound = 1;
};

struct IteratedQuery {
  Sequence sequence;
  /// Words about it. If empty, it takes the text of its name, or of its own entry in the library.
  std::string text;
  std::vector<Overrule> overrules;
};

struct RoundHit : SearchHit {
  Fate fate = Fate::Weak;
  int enteredRound = 0;   ///< the first round, up to this, that put it in the profile; 0 if none did
  double similarity = 0;  ///< of its text and the query's
};

struct Round {
  Profile profile;  ///< what it searched with
  ScoreFit fit;
  std::vector<RoundHit> hits;  ///< lowest E-value first, all with their alignments
};

struct IteratedResult {
  std::vector<Round> rounds;
  bool converged = false;
  Text text;  ///< the query's; the filter leaves a query without text alone
};

/// One library, masked and laid out once for any number of searches. Thread-safe.
class IteratedSearcher {
 public:
  using Consumer = std::function<void(size_t query, IteratedResult&&)>;

  /// `library` and `literature`, which may be null, must outlive it. Dropping hits without any text is an
  /// Error.
  IteratedSearcher(const Sequences& library, ProfilePrior prior, const IterationOptions& options,
                   const Literature* literature, Progress& progress);

  /// Calls `take` for each query in order, on the caller's thread. It begins a stage of the progress.
  void search(std::span<const IteratedQuery> queries, const Consumer& take, Progress& progress) const;

 private:
  class Run;

  void finishRuns(std::span<Run> runs, Progress& progress) const;

  const Sequences& library_;
  ProfilePrior prior_;
  IterationOptions options_;
  const Literature* literature_;
  Searcher searcher_;
};

std::vector<IteratedQuery> iteratedQueries(std::span<const Sequence> sequences);

}  // namespace logodds
