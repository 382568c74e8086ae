#pragma once

#include <memory>
#include <mutex>

#include "core/base/progress.h"
#include "core/search/statistics/chance_curves.h"
#include "core/search/statistics/length_classes.h"

namespace logodds {

/// Whether unrelated sequences may be far more alike than shuffles, as they are in 3Di.
bool outscoresItsShuffles(Alphabet alphabet);

/// Fits a query's chance scores to shuffles of the library, which know nothing of relatives or duplicates,
/// and adds the library's own scores as far as they agree. In an alphabet that outscoresItsShuffles(), they
/// widen the fit instead. Thread-safe.
class CheckedFitter {
 public:
  CheckedFitter(const SubjectSource& subjects, std::span<const LengthClass> classes, const Scoring& scoring);

  ScoreFit fit(const Query& query, const ScoreRuns& scores, Progress& progress) const;

  /// How many shuffles a query meets in an ordinary library of this size.
  static size_t usualShuffles(size_t librarySize);

 private:
  void addShuffles(const Query& query, const Subjects& shuffles, std::vector<ScoreSample>& samples,
                   Progress& progress) const;
  /// As many samples from shuffles as the library's own scores leave wanting.
  std::vector<ScoreSample> shuffledSamples(const Query& query, const ScoreRuns& scores,
                                           std::vector<ScoreSample>& own, Progress& progress) const;
  /// The library's scores, weighted by how well they agree with the shuffles'.
  [[nodiscard]] std::vector<ScoreSample> agreeing(const ScoreRuns& scores,
                                                  std::span<const ScoreSample> shuffled) const;

  const SubjectSource& subjects_;
  std::span<const LengthClass> classes_;
  Scoring scoring_;
  std::unique_ptr<Subjects> windowed_;  ///< null unless the library is small and its proteins are long
  mutable std::once_flag shuffledFirst_, shuffledMore_;
  mutable std::unique_ptr<Subjects> firstShuffles_, moreShuffles_;
};

}  // namespace logodds
