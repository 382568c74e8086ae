#pragma once

#include "core/study/search_plan.h"
#include "core/study/search_records.h"

// A search benchmark as far as its results are stored. Nothing here searches.
namespace logodds {

struct SettingResult {
  PlannedSearch search;
  SearchFigures figures;
  double coverage = 0;  ///< in the benchmark's normalisation
};

/// One contender on one library, with at least one setting finished.
struct SweepResult {
  size_t contender = 0;
  size_t planned = 0;
  std::vector<SettingResult> settings;
  BootstrapResult bootstrap;  ///< of the best setting

  [[nodiscard]] const SettingResult& best() const;
  /// The best setting's coverage, free of the optimism of having picked it. Empty for too few folds.
  [[nodiscard]] std::optional<double> heldOut() const;
};

struct LibraryResult {
  std::shared_ptr<const BenchmarkLibrary> library;
  std::vector<SweepResult> sweeps;

  /// Null if nothing of that contender is finished.
  [[nodiscard]] const SweepResult* sweepOf(size_t contender) const;
  /// By falling coverage.
  [[nodiscard]] std::vector<const SweepResult*> ranked() const;
  [[nodiscard]] const SweepResult& leader() const { return *ranked().front(); }
};

struct SearchResults {
  SearchBenchmark benchmark;
  std::vector<Contender> contenders;
  std::vector<LibraryResult> libraries;  ///< those with any search finished
  size_t finished = 0;
  size_t planned = 0;

  [[nodiscard]] const LibraryResult* libraryNamed(std::string_view name) const;
  /// The place of a matrix among the contenders, searched as the papers did.
  [[nodiscard]] std::optional<size_t> plainContender(std::string_view name) const;
};

/// Bootstraps each sweep's best setting unless that is stored, and stores it.
SearchResults readSearchResults(const SearchPlan& plan, const ResultStore& store, Progress& progress);

/// Their best settings, round by round.
PairedComparison compareSweeps(const SweepResult& first, const SweepResult& second);

/// Which test tells a difference from a tie.
enum class SignificanceTest { Paired, AsPublished };

/// Hess's headline: on how many libraries one contender is at least as good as another.
struct LibraryShare {
  size_t atLeastAsGood = 0;
  size_t libraries = 0;  ///< on which both have results

  [[nodiscard]] std::optional<double> percent() const;
};

LibraryShare shareOfLibraries(const SearchResults& results, size_t first, size_t second,
                              SignificanceTest test,
                              const std::function<bool(const std::string& library)>& counts = {});

/// Best coverage against clustering threshold, for matrices of one method and source.
struct ThresholdCurve {
  Message title;
  std::vector<double> thresholds;
  std::vector<double> coverages;
};

/// One for each such group with results at two thresholds or more.
std::vector<ThresholdCurve> thresholdCurves(const SearchResults& results, const LibraryResult& library);

/// Why one contender beats another: the homologs that only one of them finds.
struct SweepDifferences {
  std::shared_ptr<const Library> library;
  std::vector<SuperfamilyDifference> superfamilies;
};

SweepDifferences differencesBetween(const SweepResult& first, const SweepResult& second,
                                    const BenchmarkLibrary& source, const CoverageOptions& options,
                                    const ResultStore& store, Progress& progress);

}  // namespace logodds
