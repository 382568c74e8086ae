#pragma once

#include <algorithm>

#include "core/align/pairwise/query.h"
#include "core/base/large_vector.h"
#include "core/model/sequence.h"

namespace logodds {

/// A library laid out for the vector kernel. Sequences are ranked by length, longest first, so that the 64
/// of a batch, which share a vector, end close together. An index is a place in the original library.
class Subjects {
 public:
  static constexpr size_t kBatchSize = 64;
  /// Fills a lane beyond its sequence's end.
  static constexpr Code kPadding = 31;

  explicit Subjects(const Sequences& sequences);
  /// Only those at these places, which come longest first.
  Subjects(const Sequences& sequences, std::vector<uint32_t> places);
  /// Not inline: code that is less optimised than core would step through every residue.
  ~Subjects();
  Subjects(const Subjects&) = delete;
  Subjects& operator=(const Subjects&) = delete;

  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] size_t size() const { return indexByRank_.size(); }
  [[nodiscard]] size_t indexOf(size_t rank) const { return indexByRank_[rank]; }
  [[nodiscard]] size_t rankOf(size_t index) const { return rankByIndex_[index]; }
  /// 0 for the unused lanes of the last batch.
  [[nodiscard]] size_t length(size_t rank) const { return residuesBetween(rank, rank + 1); }
  [[nodiscard]] CodeSpan residues(size_t rank) const {
    return {residues_.data() + starts_[rank], length(rank)};
  }
  [[nodiscard]] size_t residuesBetween(size_t firstRank, size_t endRank) const {
    return starts_[std::min(endRank, size())] - starts_[std::min(firstRank, size())];
  }
  [[nodiscard]] size_t residueCount() const { return residues_.size(); }

  [[nodiscard]] size_t batchCount() const { return (size() + kBatchSize - 1) / kBatchSize; }
  /// Column after column of kBatchSize codes, as many as the longest sequence needs, made even.
  [[nodiscard]] const Code* columns(size_t batch) const { return columns_.data() + batchStarts_[batch]; }

 private:
  void fillBatch(size_t batch, const Sequences& sequences);

  Alphabet alphabet_;
  std::vector<uint32_t> indexByRank_;
  LargeVector<uint32_t> rankByIndex_;
  std::vector<size_t> starts_;
  std::vector<size_t> batchStarts_;
  LargeVector<Code> residues_;
  LargeVector<Code> columns_;
};

/// The places of all sequences, longest first and else in their order.
std::vector<uint32_t> longestFirst(const Sequences& sequences);

}  // namespace logodds
