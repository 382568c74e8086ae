#pragma once

#include <set>

#include "core/study/run/gap_race.h"

// A search benchmark as far as its results are stored. Reading computes, writes and deletes nothing.
namespace logodds {

/// Coverage chooses each contender's best setting, and both measures judge it there.
enum class Measure { Coverage, Sensitivity };

/// One contender on one library, with at least one setting finished.
struct SweepResult {
  size_t contender = 0;
  std::vector<GapCosts> grid;              ///< finished or not
  std::vector<SettingResult> settings;     ///< searched in full
  std::vector<SettingResult> estimates;    ///< the others of a quick sweep
  size_t undecided = 0;                    ///< tasks that are due before its best setting is settled
  std::vector<GapCosts> passedOver;        ///< as alignments are not local there
  BootstrapResult bootstrap;               ///< of the best setting; empty until its task has run
  Overlap overlap;                         ///< by superfamily
  std::vector<Message> notes;              ///< that the search at the best setting made
  std::optional<BestFigures> bestFigures;  ///< empty until its task has run

  [[nodiscard]] const SettingResult& best() const;
  /// At the best setting; empty until it is known.
  [[nodiscard]] std::optional<double> figure(Measure measure) const;
  /// How many settings have a figure, exact or not.
  [[nodiscard]] size_t tried() const { return settings.size() + estimates.size(); }
  /// Each half of the folds at the other's best setting, which is free of the optimism of picking one. Empty
  /// for too few folds.
  [[nodiscard]] std::optional<double> atOtherHalfsGaps() const;
  /// Whether the grid is finished, and might have a better setting just beyond it.
  [[nodiscard]] bool bestIsOnEdge() const;
};

struct LibraryResult {
  std::shared_ptr<const BenchmarkLibrary> library;
  std::vector<SweepResult> sweeps;
  Judgements judgements;  ///< by place among the sweeps; they hold together with those of the other libraries
  Judgements bySensitivity;

  [[nodiscard]] const Judgement& judgement(const SweepResult& first, const SweepResult& second,
                                           Measure measure = Measure::Coverage) const {
    return (measure == Measure::Coverage ? judgements
                                         : bySensitivity)[&first - sweeps.data()][&second - sweeps.data()];
  }
  [[nodiscard]] bool hasEstimates() const;
  /// Null if nothing of that contender is finished.
  [[nodiscard]] const SweepResult* sweepOf(size_t contender) const;
  /// The highest first, without those whose figure is not known yet.
  [[nodiscard]] std::vector<const SweepResult*> ranked(Measure measure = Measure::Coverage) const;
  [[nodiscard]] const SweepResult& leader() const { return *ranked().front(); }
};

struct SearchResults {
  SearchBenchmark benchmark;
  std::vector<Contender> contenders;
  std::vector<LibraryResult> libraries;  ///< those with any search finished
  size_t finished = 0;
  size_t planned = 0;
  std::set<size_t> neverLocal;  ///< contenders of which every setting was passed over

  [[nodiscard]] const LibraryResult* libraryNamed(std::string_view name) const;
  /// The place of a matrix among the contenders, searched as the papers did.
  [[nodiscard]] std::optional<size_t> plainContender(std::string_view name) const;
};

/// Throws if they are gone or damaged.
RankedHits storedHits(const SettingResult& setting, const ResultStore& store, Progress& progress);

/// Of some of the plan's libraries, without bootstraps, overlaps and judgements.
SearchResults readFigures(const SearchPlan& plan, std::span<const PlannedLibrary> libraries,
                          const ResultStore& store);
SearchResults readSearchResults(const SearchPlan& plan, const ResultStore& store);

/// Their best settings on the whole library, round by round, as the papers compare them. It is no verdict.
/// Empty until both are bootstrapped.
std::optional<PairedComparison> compareAsPublished(const SweepResult& first, const SweepResult& second);

/// Which test tells a difference from a tie.
enum class SignificanceTest {
  Paired,       ///< the verdict
  AsPublished,  ///< the papers' Z
  PairedAlone,  ///< the paired interval, as if it were the only comparison
};

/// Hess's headline: on how many libraries one contender is at least as good as another.
struct LibraryShare {
  size_t atLeastAsGood = 0;
  size_t libraries = 0;  ///< on which the test could be made

  [[nodiscard]] std::optional<double> percent() const;
};

LibraryShare shareOfLibraries(const SearchResults& results, size_t first, size_t second,
                              SignificanceTest test,
                              const std::function<bool(const std::string& library)>& counts = {});

/// Why one contender beats another: the homologs that only one of them finds.
struct SweepDifferences {
  std::shared_ptr<const Library> library;
  std::vector<SuperfamilyDifference> superfamilies;
};

SweepDifferences differencesBetween(const SweepResult& first, const SweepResult& second,
                                    const BenchmarkLibrary& source, const CoverageOptions& options,
                                    const ResultStore& store, Progress& progress);

}  // namespace logodds
