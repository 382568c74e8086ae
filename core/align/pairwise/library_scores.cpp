#include "core/align/pairwise/library_scores.h"

#include <cmath>
#include <mutex>
#include <numeric>

#include "core/align/pairwise/lane_scores.h"
#include "core/align/pairwise/pairwise.h"
#include "core/base/parallel.h"

namespace logodds {
namespace {

constexpr size_t kBatch = Subjects::kBatchSize;

struct Range {
  size_t first = 0;
  size_t end = 0;

  [[nodiscard]] size_t size() const { return end - first; }
};

/// Runs of queries that pass a batch together: enough to repay looking up its scores, and few enough for
/// their state to stay in the second-level cache.
std::vector<Range> groupsOf(std::span<const LaneQuery> queries) {
  constexpr size_t kGroupResidues = 3000;
  std::vector<Range> groups;
  size_t residues = kGroupResidues;
  for (size_t index = 0; index < queries.size(); ++index) {
    residues += queries[index].query.length() + 1;
    if (residues > kGroupResidues) {
      groups.push_back({index, index});
      residues = queries[index].query.length();
    }
    ++groups.back().end;
  }
  return groups;
}

/// One thread's means of scoring a group of queries against a batch.
struct BatchScorer {
  /// Leaves none unscored if the scratch redoes overflows.
  std::span<const BatchScores> score(std::span<const LaneQuery> group, std::span<const CodeSpan> batch,
                                     const Scoring& scoring, Progress& progress) {
    scores.resize(group.size());
    scoreLanes(group, batch, scoring.gaps, scores, scratch, progress);
    for (size_t index = 0; scratch.redoes && index < group.size(); ++index) {
      if (std::accumulate(scores[index].begin(), scores[index].end(), 0, std::bit_or()) != kUnscored)
        continue;
      PairAligner aligner(group[index].query, scoring);
      for (size_t lane = 0; lane < kBatch; ++lane)
        if (scores[index][lane] == kUnscored) scores[index][lane] = aligner.score(batch[lane], progress);
    }
    return scores;
  }

  /// The same, advancing the progress.
  std::span<const BatchScores> score(std::span<const LaneQuery> group, const Subjects& subjects, size_t batch,
                                     const Scoring& scoring, Progress& progress) {
    score(group, subjects.batch(batch), scoring, progress);
    double queryResidues = 0;
    for (const LaneQuery& query : group) queryResidues += static_cast<double>(query.query.length());
    progress.advance(queryResidues *
                     static_cast<double>(subjects.residuesBetween(batch * kBatch, (batch + 1) * kBatch)));
    return scores;
  }

  LaneScratch scratch;
  std::vector<BatchScores> scores;
};

/// The scores of some queries against the whole library.
class RowChunk {
 public:
  explicit RowChunk(const Subjects& subjects)
      : subjects_(subjects), stride_(subjects.batchCount() * kBatch) {}

  /// Whole batches of queries where the library is small enough, within about 64 MB.
  [[nodiscard]] size_t capacity() const {
    const size_t rows = std::clamp<size_t>((size_t{16} << 20) / std::max<size_t>(stride_, 1), 8, 4 * kBatch);
    return rows < kBatch ? rows : rows / kBatch * kBatch;
  }
  int* row(size_t query) { return scores_.data() + query * stride_; }

  void fill(std::span<const LaneQuery> queries, Range skippedBatches, const Scoring& scoring,
            Progress& progress) {
    scores_.resize(queries.size() * stride_);
    const std::vector<Range> groups = groupsOf(queries);
    const size_t batches = subjects_.batchCount() - skippedBatches.size();
    std::vector<std::vector<uint32_t>> unscored(queries.size());
    std::mutex mutex;
    parallelFor<BatchScorer>(batches * groups.size(), progress, [&](size_t item, BatchScorer& scorer) {
      scorer.scratch.redoes = false;
      const Range group = groups[item % groups.size()];
      size_t batch = item / groups.size();
      if (batch >= skippedBatches.first) batch += skippedBatches.size();
      const auto scores =
          scorer.score(queries.subspan(group.first, group.size()), subjects_, batch, scoring, progress);
      for (size_t index = 0; index < scores.size(); ++index) {
        std::ranges::copy(scores[index], row(group.first + index) + batch * kBatch);
        if (std::accumulate(scores[index].begin(), scores[index].end(), 0, std::bit_or()) != kUnscored)
          continue;
        const std::lock_guard lock(mutex);
        for (size_t lane = 0; lane < kBatch; ++lane)
          if (scores[index][lane] == kUnscored)
            unscored[group.first + index].push_back(batch * kBatch + lane);
      }
    });
    redo(queries, unscored, scoring, progress);
  }

 private:
  /// A query's relatives are spread over the batches, and fill wider lanes better together.
  void redo(std::span<const LaneQuery> queries, std::span<std::vector<uint32_t>> ranksByQuery,
            const Scoring& scoring, Progress& progress) {
    constexpr size_t kAtOnce = kBatch / 2;
    std::vector<std::pair<size_t, std::span<const uint32_t>>> items;
    for (size_t query = 0; query < queries.size(); ++query) {
      const std::span ranks(ranksByQuery[query]);
      std::ranges::sort(ranks);
      for (size_t first = 0; first < ranks.size(); first += kAtOnce)
        items.emplace_back(query, ranks.subspan(first, std::min(kAtOnce, ranks.size() - first)));
    }
    parallelFor<BatchScorer>(items.size(), progress, [&](size_t item, BatchScorer& scorer) {
      const auto [query, ranks] = items[item];
      std::vector<CodeSpan> batch(ranks.size());
      std::ranges::transform(ranks, batch.begin(), [this](size_t rank) { return subjects_.residues(rank); });
      scorer.scratch.narrowest = LaneWidth::Bits15;
      const BatchScores& scores = scorer.score(queries.subspan(query, 1), batch, scoring, progress).front();
      for (size_t lane = 0; lane < ranks.size(); ++lane) row(query)[ranks[lane]] = scores[lane];
    });
  }

  const Subjects& subjects_;
  size_t stride_;
  LargeVector<int> scores_;
};

/// The scores among a run of batches, each pair once, with the shorter sequence in the lanes.
class Triangle {
 public:
  static size_t batchesWithin(size_t bytes) {
    const double tiles = static_cast<double>(bytes) / (kBatch * kBatch * sizeof(uint16_t));
    return static_cast<size_t>((std::sqrt(1 + 8 * tiles) - 1) / 2);
  }

  Triangle(std::span<const LaneQuery> all, const Subjects& subjects, Range batches, const Scoring& scoring,
           Progress& progress)
      : subjects_(subjects),
        scoring_(scoring),
        batches_(batches),
        firstRank_(batches.first * kBatch),
        scores_(offset(batches.end, firstRank_)) {
    const auto queries = all.subspan(firstRank_, std::min(batches.size() * kBatch, all.size() - firstRank_));
    const std::vector<Range> groups = groupsOf(queries);
    parallelFor<BatchScorer>(groups.size(), progress, [&](size_t item, BatchScorer& scorer) {
      const size_t first = firstRank_ + groups[item].first;
      for (size_t batch = first / kBatch; batch < batches.end; ++batch) {
        const auto group = all.subspan(first, std::min(groups[item].size(), (batch + 1) * kBatch - first));
        uint16_t* stored = &scores_[offset(batch, first)];
        for (const BatchScores& scores : scorer.score(group, subjects, batch, scoring, progress))
          for (const int score : scores) *stored++ = std::min(score, kTooHigh);
      }
    });
  }

  /// Writes this triangle's part of a query's row.
  void copyRow(size_t rank, int* row, Progress& progress) const {
    if (batches_.size() == 0) return;
    const size_t ownBatch = rank / kBatch;
    const uint16_t* lane = &scores_[offset(ownBatch, firstRank_) + rank % kBatch];
    for (size_t longer = firstRank_; longer < ownBatch * kBatch; ++longer)
      row[longer] = lane[(longer - firstRank_) * kBatch];
    for (size_t batch = ownBatch; batch < batches_.end; ++batch)
      std::copy_n(&scores_[offset(batch, rank)], kBatch, row + batch * kBatch);
    int* const end = row + batches_.end * kBatch;
    for (int* score = row + firstRank_; (score = std::find(score, end, kTooHigh)) != end; ++score)
      *score =
          PairAligner({subjects_.residues(rank)}, scoring_).score(subjects_.residues(score - row), progress);
  }

 private:
  /// Stands for the rare score that has to be worked out again.
  static constexpr int kTooHigh = std::numeric_limits<uint16_t>::max();

  [[nodiscard]] size_t offset(size_t batch, size_t queryRank) const {
    const size_t before = batch - batches_.first;
    return (before * (before + 1) / 2 * kBatch + queryRank - firstRank_) * kBatch;
  }

  const Subjects& subjects_;
  const Scoring& scoring_;
  Range batches_;
  size_t firstRank_;
  LargeVector<uint16_t> scores_;
};

/// The cells that scoreAllPairs() fills when triangles span this many batches.
double cellsOfAllPairs(const Subjects& subjects, size_t triangleBatches) {
  const auto residues = [&](size_t first, size_t end) {
    return static_cast<double>(subjects.residuesBetween(first * kBatch, end * kBatch));
  };
  double cells = std::pow(subjects.residueCount(), 2);
  for (size_t batch = 0; triangleBatches > 0 && batch < subjects.batchCount(); ++batch)
    cells -= residues(batch, batch + 1) * residues(batch - batch % triangleBatches, batch);
  return cells;
}

void checkScoring(const Scoring& scoring, const Subjects& subjects) {
  checkGapCosts(scoring.gaps);
  if (subjects.size() > 0)
    requireSameAlphabet(scoring.table.alphabet, Message::tr("the matrix"), subjects.alphabet(),
                        Message::tr("the library"));
}

}  // namespace

bool alignsPairsOnce(const ScoreTable& table) {
  for (int row = 0; row < table.alphabet.letterCount(); ++row)
    for (int column = 0; column < row; ++column)
      if (table[row][column] != table[column][row]) return false;
  return true;
}

void scoreQueries(std::span<const Query> queries, const Subjects& subjects, const Scoring& scoring,
                  const ScoreConsumer& take, Progress& progress) {
  checkScoring(scoring, subjects);
  const NarrowRows matrix(scoring.table, scoring.gaps);
  RowChunk chunk(subjects);
  for (size_t first = 0; first < queries.size(); first += chunk.capacity()) {
    const size_t count = std::min(chunk.capacity(), queries.size() - first);
    std::vector<NarrowRows> profiles(count);
    std::vector<LaneQuery> prepared;
    for (size_t index = 0; index < count; ++index) {
      const Query& query = queries[first + index];
      profiles[index] = NarrowRows(query.profile, scoring.gaps);
      prepared.emplace_back(query, query.profile.empty() ? matrix : profiles[index]);
    }
    chunk.fill(prepared, {}, scoring, progress);
    parallelFor(count, progress, [&](size_t index) {
      take(first + index, {chunk.row(index), subjects.size()});
    });
  }
}

void scoreAllPairs(const Subjects& subjects, const Scoring& scoring, size_t memoryBytes,
                   const ScoreConsumer& take, Progress& progress) {
  checkScoring(scoring, subjects);
  const NarrowRows matrix(scoring.table, scoring.gaps);
  std::vector<LaneQuery> all;
  for (size_t rank = 0; rank < subjects.size(); ++rank)
    all.emplace_back(Query{subjects.residues(rank)}, matrix);
  const size_t triangleBatches = alignsPairsOnce(scoring.table) ? Triangle::batchesWithin(memoryBytes) : 0;
  progress.begin(Message::tr("Searching"), cellsOfAllPairs(subjects, triangleBatches));

  RowChunk chunk(subjects);
  const size_t bandBatches = triangleBatches > 0 ? triangleBatches : subjects.batchCount();
  for (size_t band = 0; band < subjects.batchCount(); band += bandBatches) {
    const Range batches{band, std::min(band + triangleBatches, subjects.batchCount())};
    const Triangle triangle(all, subjects, batches, scoring, progress);
    const size_t endRank = std::min((band + bandBatches) * kBatch, subjects.size());
    for (size_t first = band * kBatch; first < endRank; first += chunk.capacity()) {
      const size_t count = std::min(chunk.capacity(), endRank - first);
      chunk.fill(std::span(all).subspan(first, count), batches, scoring, progress);
      parallelFor(count, progress, [&](size_t index) {
        triangle.copyRow(first + index, chunk.row(index), progress);
        take(first + index, {chunk.row(index), subjects.size()});
      });
    }
  }
}

}  // namespace logodds
