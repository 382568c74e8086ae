#pragma once

#include "core/study/run/benchmark_library.h"
#include "core/study/run/source_overlap.h"

namespace logodds {

/// Raise it with every change that alters the hits of a search, and stored results are redone.
inline constexpr int kSearchMethodVersion = 1;

/// What a benchmark compares: a matrix searched in one way, or another program's hits.
struct Contender {
  std::string name;  ///< of the matrix or the outside hits
  SearchMethod method;
  std::shared_ptr<const StudyMatrix> matrix;  ///< null for outside hits
  bool namesFit = false;                      ///< it has SSEARCH's fit, and others in its benchmark have not
  std::optional<TrainingData> training;       ///< from trainingOf()

  /// "BLOSUM62", or "BLOSUM62, 10 rounds".
  [[nodiscard]] Message title() const;
  /// Its title with the gap costs, if it has any: "BLOSUM62 11/1".
  [[nodiscard]] Message titleAt(GapCosts gaps) const;
  [[nodiscard]] Scoring scoring(GapCosts gaps) const;
};

struct PlannedSearch {
  GapCosts gaps;
  std::string hitsKey;
  std::string figuresKey;
  std::string bootstrapKey;

  /// Of what the search had to say, such as that SSEARCH's fit is not to be trusted.
  [[nodiscard]] std::string notesKey() const { return dependentKey(hitsKey, "notes", {}); }
  /// Of its queries' fits, from which other settings are screened.
  [[nodiscard]] std::string fitsKey() const { return dependentKey(hitsKey, "fits", {}); }
};

/// One contender on one library, at every gap setting.
struct PlannedSweep {
  size_t contender = 0;
  std::string ranking;  ///< changes with all that decides the hits, but for the library and the gaps
  std::optional<DataFile> outsideHits;
  std::vector<PlannedSearch> searches;  ///< of a grid that grows, those that it starts with
  GapCosts usualGaps;                   ///< from which it works outwards
};

struct PlannedLibrary {
  std::shared_ptr<const BenchmarkLibrary> library;
  std::vector<PlannedSweep> sweeps;
};

struct SearchPlan {
  SearchBenchmark benchmark;
  std::vector<Contender> contenders;
  std::vector<PlannedLibrary> libraries;
};

/// All of a matrix and the options that decides a profile search.
std::string profileFingerprint(const SubstitutionMatrix& matrix, const IterationOptions& options);

/// Changes with all of a matrix and a method that decides the hits.
std::string rankingFingerprint(const Contender& contender, const BenchmarkLibrary& library);

/// Reads no data.
SearchPlan planSearches(const Study& study, const SearchBenchmark& benchmark);
PlannedSearch plannedSearch(const BenchmarkLibrary& library, std::string_view ranking, GapCosts gaps,
                            const SearchBenchmark& benchmark);
/// With the names of what follows from these hits.
PlannedSearch searchNamed(std::string hitsKey, GapCosts gaps, const BenchmarkLibrary& library,
                          const SearchBenchmark& benchmark);
OverlapCheck overlapCheck(const Contender& contender, const std::shared_ptr<const BenchmarkLibrary>& source);

}  // namespace logodds
