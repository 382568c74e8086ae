#pragma once

#include "core/align/pairwise/pairwise.h"
#include "core/search/statistics/score_statistics.h"

namespace logodds {

struct SearchOptions {
  double maxEvalue = 10;
  /// Hits up to this E-value come with their alignment; a negative value asks for none.
  double maxAlignedEvalue = std::numeric_limits<double>::infinity();
  bool keepAllScores = false;
};

struct SearchHit {
  size_t subject = 0;  ///< its place in the library
  size_t slot = 0;     ///< where the searched SubjectSource has it
  size_t length = 0;   ///< of the subject
  int score = 0;
  double z = 0;
  double evalue = 0;
  double bits = 0;
  PairAlignment alignment;
  bool isReverse = false;  ///< the alignment is of the query's reverse complement
};

/// The reverse complement of DNA or RNA, under the same name.
Sequence onOtherStrand(Sequence sequence);

/// A hit's alignment as BLAST shows it: the query runs forward, and the subject is turned if need be.
/// Positions count from 1, and an end is the last residue.
struct ShownAlignment {
  AlignedPair pair;
  size_t queryStart = 0, queryEnd = 0, subjectStart = 0, subjectEnd = 0;
};
ShownAlignment shownAlignment(const SearchHit& hit, const Sequence& query, const Sequence& subject);

struct QueryResult {
  ScoreFit fit;
  std::vector<SearchHit> hits;  ///< best first; ties in library order
  std::vector<int> allScores;   ///< those that were fitted, in library order, if asked for
};

/// Exhaustive searches of one library, with sequences or profiles. Thread-safe.
class Searcher {
 public:
  /// The checked fit throws an Error if alignments under this scoring are not local.
  Searcher(const Sequences& library, const Scoring& scoring, Fit fit = Fit::Checked);
  /// `library` must outlive it.
  Searcher(const SubjectSource& library, const Scoring& scoring, Fit fit = Fit::Checked);

  /// Many queries in one call are quicker than one at a time. Nothing is masked. Advances the progress by
  /// cellsOf(queries).
  std::vector<QueryResult> search(std::span<const Query> queries, const SearchOptions& options,
                                  Progress& progress) const;
  /// The same for plain sequences. Under the checked fit, tags and low complexity count for a hit's score and
  /// alignment, but not for its significance. DNA and RNA are searched on both strands, and a
  /// subject is a hit by the better one. It begins a stage of the progress.
  std::vector<QueryResult> search(std::span<const Sequence> queries, const SearchOptions& options,
                                  Progress& progress) const;

  [[nodiscard]] double cellsOf(std::span<const Query> queries) const;
  /// These two are for a library that was given as sequences.
  [[nodiscard]] const Subjects& subjects() const { return *own_; }
  [[nodiscard]] CodeSpan residuesOf(const SearchHit& hit) const { return own_->residues(hit.slot); }
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }

 private:
  Searcher(std::unique_ptr<Subjects> own, const SubjectSource* other, const Scoring& scoring, Fit fit);

  /// `unmasked` has each query's residues if the queries are masked, and the subjects are to be too.
  std::vector<QueryResult> search(std::span<const Query> queries, std::span<const CodeSpan> unmasked,
                                  const SearchOptions& options, Progress& progress) const;
  std::vector<QueryResult> searchCodes(const std::vector<Codes>& codes, const SearchOptions& options,
                                       Progress& progress) const;
  void maskSubjects(const Query& query, QueryResult& result, Progress& progress) const;
  /// `isExact` if the search scored the query's letters as they are.
  void finishHits(const Query& whole, bool isExact, const SearchOptions& options, QueryResult& result,
                  Progress& progress) const;

  Fit fit_;
  Scoring scoring_;
  Scoring judged_;  ///< what significance goes by
  std::unique_ptr<Subjects> own_;
  const SubjectSource& library_;
  ScoreStatistics statistics_;
  /// At each slot's remainder, a slot with nothing to mask: the queries of one family hit the same subjects.
  mutable std::vector<std::atomic<uint32_t>> plainSlots_;
};

}  // namespace logodds
