#pragma once

#include "core/align/pairwise.h"
#include "core/search/score_statistics.h"

namespace logodds {

struct SearchOptions {
  double maxEvalue = 10;
  /// Hits up to this E-value come with their alignment; a negative value asks for none.
  double maxAlignedEvalue = std::numeric_limits<double>::infinity();
  bool keepAllScores = false;
};

struct SearchHit {
  size_t subject = 0;  ///< its place in the library
  int score = 0;
  double z = 0;
  double evalue = 0;
  double bits = 0;
  PairAlignment alignment;
};

struct QueryResult {
  ScoreFit fit;
  std::vector<SearchHit> hits;  ///< best first; ties in library order
  std::vector<int> allScores;   ///< in library order, if asked for
};

/// Exhaustive searches of one library, with sequences or profiles. Thread-safe.
class Searcher {
 public:
  Searcher(const Sequences& library, const Scoring& scoring);

  /// Many queries in one call are quicker than one at a time. Advances the progress by cellsOf(queries).
  std::vector<QueryResult> search(std::span<const Query> queries, const SearchOptions& options,
                                  Progress& progress) const;
  /// The same for plain sequences. It begins a stage of the progress.
  std::vector<QueryResult> search(std::span<const Sequence> queries, const SearchOptions& options,
                                  Progress& progress) const;

  [[nodiscard]] double cellsOf(std::span<const Query> queries) const;
  [[nodiscard]] const Subjects& subjects() const { return subjects_; }
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }

 private:
  void alignHits(const Query& query, std::span<SearchHit> hits, Progress& progress) const;

  Scoring scoring_;
  Subjects subjects_;
  ScoreStatistics statistics_;
};

}  // namespace logodds
