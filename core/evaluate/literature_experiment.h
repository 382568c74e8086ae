#pragma once

#include "core/evaluate/literature_options.h"
#include "core/model/library.h"
#include "core/search/profile/iterated_search.h"

// The experiment of Chang, Raychaudhuri and Altman: does dropping hits by their text improve a profile
// search?
namespace logodds {

/// Of the last round's hits below the inclusion threshold. Unlabelled hits and the query itself do not count.
struct Retrieval {
  size_t homologs = 0;  ///< that there are to find
  size_t found = 0;
  size_t errors = 0;

  /// 1 if there are no hits.
  [[nodiscard]] double precision() const {
    return errors == 0 ? 1 : static_cast<double>(found) / (found + errors);
  }
  [[nodiscard]] double recall() const { return static_cast<double>(found) / homologs; }
  bool operator==(const Retrieval&) const = default;
};

struct QueryOutcome : Retrieval {
  bool converged = false;

  bool operator==(const QueryOutcome&) const = default;
};

struct PrecisionRecall {
  double recall = 0;
  double precision = 0;
};

struct FilterRun {
  double drop = 0;
  Retrieval pooled;
  std::vector<QueryOutcome> outcomes;  ///< by query
  size_t droppedHomologs = 0;          ///< in the last rounds
  size_t droppedErrors = 0;
  std::vector<PrecisionRecall> curve;
  double averagePrecision = 0;  ///< the area under the curve
};

struct LiteratureBench {
  std::vector<size_t> queries;     ///< places in the library
  std::vector<std::string> names;  ///< of the queries
  std::vector<FilterRun> runs;
  /// The chance that a homolog's text is more like the query's than a non-homolog's, over the queries.
  double textSeparation = 0;

  /// The places in `queries` of those whose outcome differs between this run and the first.
  [[nodiscard]] std::vector<size_t> changedIn(const FilterRun& run) const;
};

/// A point at each homolog of a ranking, where each precision is the best at that recall or a higher one.
/// Of a level stretch only the last point is kept.
std::vector<PrecisionRecall> interpolatedPrecision(const std::vector<bool>& isHomologByRank, size_t homologs);

/// A query is a member of a superfamily of at least five and has at least four references; of those, it is
/// the one that finds the fewest relatives in one round. Throws an Error if there is none. It has no runs
/// yet.
LiteratureBench chooseFilterQueries(const Library& library, const Literature& literature,
                                    const ProfilePrior& prior, const LiteratureBenchOptions& options,
                                    Progress& progress);
/// With the queries at these places. `literature` may be null if nothing is dropped.
FilterRun runFilter(const Library& library, const Literature* literature, const ProfilePrior& prior,
                    const IterationOptions& options, const std::vector<size_t>& places, Progress& progress);
/// Chooses the queries, and runs the filter at each share to drop.
LiteratureBench benchLiteratureFilter(const Library& read, const Literature& literature,
                                      const ProfilePrior& prior, const LiteratureBenchOptions& options,
                                      Progress& progress);

}  // namespace logodds
