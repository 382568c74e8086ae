#include "core/align/pairwise/lane_alignments.h"

#include <numeric>
#include <optional>

#include "core/align/pairwise/lane_scores.h"
#include "core/base/parallel.h"

namespace logodds {
namespace {

/// One lane of some LaneTables. Positions count from 1, and 0 is the table's margin.
template <class T>
class LaneTable {
  static constexpr size_t kColumns = LaneTables::kStripColumns;
  static constexpr int kZero = -std::numeric_limits<T>::max() - 1;

 public:
  LaneTable(const LaneTables& tables, size_t lane, const Query& query, CodeSpan subject,
            const Scoring& scoring)
      : cells_(reinterpret_cast<const T*>(tables.strips) + lane),
        lanes_(tables.lanes),
        stripSize_((query.length() * kColumns + 1) * lanes_),
        query_(query),
        subject_(subject),
        scoring_(scoring) {}

  /// Ties fall as in PairAligner::align(). Empty if the lane overflowed.
  [[nodiscard]] std::optional<PairAlignment> traceBack() const {
    const int best = bestUpTo(subject_.size());
    if (best == std::numeric_limits<T>::max() - kZero) return std::nullopt;
    if (best == 0) return PairAlignment();
    auto [inSubject, inQuery] = firstWith(best);
    PairAlignment alignment{.score = best, .queryEnd = inQuery, .subjectEnd = inSubject};
    std::vector<Step>& steps = alignment.steps;
    steps.reserve(std::max(inSubject, inQuery) * 9 / 8);
    for (int here = best; here > 0;) {
      const int before = at(inSubject - 1, inQuery - 1);
      if (here == before + query_.row(inQuery - 1, scoring_.table)[subject_[inSubject - 1]]) {
        steps.push_back(Step::Pair);
        --inSubject;
        --inQuery;
        here = before;
        continue;
      }
      if (const size_t skipped = subjectRunTo(inSubject, inQuery, here)) {
        steps.insert(steps.end(), skipped, Step::SubjectOnly);
        inSubject -= skipped;
      } else {
        int beforeGap = here + scoring_.gaps.open;
        do {
          steps.push_back(Step::QueryOnly);
          beforeGap += scoring_.gaps.extend;
        } while (at(inSubject, --inQuery) != beforeGap);
      }
      here = at(inSubject, inQuery);
    }
    alignment.queryStart = inQuery;
    alignment.subjectStart = inSubject;
    std::ranges::reverse(steps);
    return alignment;
  }

 private:
  /// Counting from 0.
  [[nodiscard]] const T* cell(size_t inSubject, size_t inQuery) const {
    return cells_ + inSubject / kColumns * stripSize_ + (inQuery * kColumns + inSubject % kColumns) * lanes_;
  }
  [[nodiscard]] int at(size_t inSubject, size_t inQuery) const {
    return inSubject == 0 || inQuery == 0 ? 0 : *cell(inSubject - 1, inQuery - 1) - kZero;
  }

  /// To the end of this position's strip.
  [[nodiscard]] int bestUpTo(size_t inSubject) const {
    return inSubject == 0 ? 0 : cells_[((inSubject - 1) / kColumns + 1) * stripSize_ - lanes_] - kZero;
  }

  [[nodiscard]] std::pair<size_t, size_t> firstWith(int best) const {
    size_t strip = (subject_.size() - 1) / kColumns;
    while (bestUpTo(strip * kColumns) == best) --strip;
    for (size_t column = 0;; ++column) {
      const T* top = cell(strip * kColumns + column, 0);
      for (size_t row = 0; row < query_.length(); ++row)
        if (top[row * kColumns * lanes_] == best + kZero) return {strip * kColumns + column + 1, row + 1};
    }
  }

  /// The shortest gap in the query that leads to this score; 0 if none does.
  [[nodiscard]] size_t subjectRunTo(size_t inSubject, size_t inQuery, int score) const {
    int beforeGap = score + scoring_.gaps.open;
    for (size_t from = inSubject - 1; (beforeGap += scoring_.gaps.extend) <= bestUpTo(from); --from)
      if (at(from, inQuery) == beforeGap) return inSubject - from;
    return 0;
  }

  const T* cells_;
  size_t lanes_;
  size_t stripSize_;
  const Query& query_;
  CodeSpan subject_;
  const Scoring& scoring_;
};

/// Subjects that are aligned together, by their places in `order`.
struct LaneGroup {
  size_t first = 0;
  size_t count = 1;
  bool inBytes = false;
};

struct AligningScratch {
  ScratchMemory tables;
  std::vector<Codes> rooms;
  std::optional<PairAligner> aligner;
};

}  // namespace

std::vector<PairAlignment> alignSubjects(const Query& query, const SubjectSource& library,
                                         std::span<const SubjectToAlign> subjects, const Scoring& scoring,
                                         Progress& progress) {
  // A vector of cells takes as long as this many of a single pair. A large table is slow to get and leaves
  // the caches, so it has to serve many.
  constexpr size_t kFewestTogether = 5;
  const size_t mostTableBytes = std::clamp<size_t>(subjects.size() << 16, 1 << 20, 8 << 20);
  const NarrowRows rows = subjects.size() < kFewestTogether ? NarrowRows()
                          : query.profile.empty()           ? NarrowRows(scoring.table, scoring.gaps)
                                                            : NarrowRows(query.profile, scoring.gaps);
  const auto fitsByte = [&](size_t index) {
    return rows.as<int8_t>() && subjects[index].likelyScore < UINT8_MAX;
  };
  std::vector<size_t> order(subjects.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(),
                    [&](size_t index) { return std::pair(!fitsByte(index), subjects[index].length); });

  std::vector<LaneGroup> groups;
  for (size_t first = 0; first < order.size(); first += groups.back().count) {
    const bool inBytes = fitsByte(order[first]);
    const size_t longest = subjects[order[first]].length;
    const size_t room = std::min(laneBytes() / (inBytes ? 1 : 2), order.size() - first);
    size_t count = 0, residues = 0;
    for (; count < room && subjects[order[first + count]].length <= longest; ++count)
      residues += subjects[order[first + count]].length;
    const bool isWorthwhile = rows.as<int16_t>() && query.length() > 0 &&
                              residues > (kFewestTogether - 1) * longest &&
                              query.length() * longest * laneBytes() <= mostTableBytes;
    groups.push_back({first, isWorthwhile ? count : 1, inBytes});
  }

  std::vector<PairAlignment> alignments(subjects.size());
  const LaneQuery inLanes(query, rows);
  parallelFor<AligningScratch>(groups.size(), progress, [&](size_t number, AligningScratch& scratch) {
    const auto [first, count, inBytes] = groups[number];
    scratch.rooms.resize(std::max(scratch.rooms.size(), count));
    std::vector<CodeSpan> residues(count);
    for (size_t lane = 0; lane < count; ++lane)
      residues[lane] = library.fetch(subjects[order[first + lane]].slot, scratch.rooms[lane]);
    const LaneTables tables =
        count > 1 ? fillLaneTables(inLanes, residues, scoring.gaps, inBytes, scratch.tables) : LaneTables();
    for (size_t lane = 0; lane < count; ++lane) {
      std::optional<PairAlignment> traced;
      if (count > 1)
        traced = inBytes ? LaneTable<int8_t>(tables, lane, query, residues[lane], scoring).traceBack()
                         : LaneTable<int16_t>(tables, lane, query, residues[lane], scoring).traceBack();
      if (!traced && !scratch.aligner) scratch.aligner.emplace(query, scoring);
      alignments[order[first + lane]] =
          traced ? std::move(*traced) : scratch.aligner->align(residues[lane], progress);
    }
  });
  return alignments;
}

}  // namespace logodds
