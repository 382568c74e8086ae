#pragma once

#include <functional>

#include "core/align/pairwise/query.h"
#include "core/base/progress.h"

namespace logodds {

/// One query's scores against some subjects of one length, whose slots follow each other.
struct ScoreRun {
  size_t length = 0;
  size_t firstSlot = 0;
  std::span<const int> scores;
};
/// Goes through all of a query's scores, by slot, as often as it is called.
using ScoreRuns = std::function<void(const std::function<void(const ScoreRun&)>&)>;

/// The lengths of a library's sequences, longest first. A sequence's place among them is its rank.
class RankedLengths {
 public:
  struct Run {
    uint32_t length = 0;
    uint32_t firstRank = 0;
    uint32_t count = 0;
  };

  /// None longer than the last.
  void add(size_t length, size_t count = 1);

  [[nodiscard]] size_t size() const {
    return runs_.empty() ? 0 : runs_.back().firstRank + runs_.back().count;
  }
  [[nodiscard]] size_t residueCount() const { return residues_; }
  [[nodiscard]] std::span<const Run> runs() const { return runs_; }
  [[nodiscard]] const Run& runOf(size_t rank) const;
  [[nodiscard]] size_t length(size_t rank) const { return runOf(rank).length; }
  /// `scores` are by rank, and must outlive the result.
  [[nodiscard]] ScoreRuns scoreRuns(std::span<const int> scores, size_t firstSlot = 0) const;

 private:
  std::vector<Run> runs_;
  size_t residues_ = 0;
};

class Subjects;

/// A library as a search needs it, in memory or not. It comes in parts, each ranked by length. A subject's
/// slot is its rank in its part, counted on from the parts before, so in memory it is its rank. Thread-safe.
class SubjectSource {
 public:
  using PartVisitor = std::function<void(const Subjects& part, size_t firstSlot)>;

  SubjectSource() = default;
  virtual ~SubjectSource() = default;
  SubjectSource(const SubjectSource&) = delete;
  SubjectSource& operator=(const SubjectSource&) = delete;

  [[nodiscard]] virtual Alphabet alphabet() const = 0;
  [[nodiscard]] virtual const RankedLengths& lengths() const = 0;
  virtual void forEachPart(const PartVisitor& visit) const = 0;

  /// `ranks` do not fall. Equally long subjects rank in the library's order.
  [[nodiscard]] virtual std::vector<size_t> slotsOf(std::span<const size_t> ranks) const = 0;
  /// A subject's place in the library.
  [[nodiscard]] virtual size_t indexOf(size_t slot) const = 0;
  /// `room` holds them if they have to be read.
  [[nodiscard]] virtual CodeSpan fetch(size_t slot, Codes& room) const = 0;

  /// Calls visit(place, residues) for `count` subjects that are evenly spaced among the ranks below `end`.
  void forEachSampled(size_t count, size_t end, const std::function<void(size_t, CodeSpan)>& visit) const;
};

}  // namespace logodds
