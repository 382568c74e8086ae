#pragma once

#include <algorithm>

#include "core/align/pairwise/subject_source.h"
#include "core/base/large_vector.h"
#include "core/model/sequence.h"

namespace logodds {

/// A library in memory, for the vector kernel. Sequences are ranked by length, longest first, so that the 64
/// of a batch, which share a vector, end close together. An index is a place in the original library.
class Subjects final : public SubjectSource {
 public:
  static constexpr size_t kBatchSize = 64;

  explicit Subjects(const Sequences& sequences);
  /// Only those at these places, which come longest first.
  Subjects(const Sequences& sequences, std::vector<uint32_t> places);
  /// A part of a larger library, without rankOf(). `read` is given room for all residues, by rank.
  Subjects(Alphabet alphabet, RankedLengths lengths, std::vector<uint32_t> indexByRank,
           const std::function<void(std::span<Code>)>& read);
  /// Not inline: code that is less optimised than core would step through every residue.
  ~Subjects() override;

  [[nodiscard]] Alphabet alphabet() const override { return alphabet_; }
  [[nodiscard]] const RankedLengths& lengths() const override { return lengths_; }
  void forEachPart(const PartVisitor& visit) const override { visit(*this, 0); }
  [[nodiscard]] std::vector<size_t> slotsOf(std::span<const size_t> ranks) const override;
  [[nodiscard]] size_t indexOf(size_t rank) const override { return indexByRank_[rank]; }
  [[nodiscard]] CodeSpan fetch(size_t rank, Codes& /*room*/) const override { return residues(rank); }

  [[nodiscard]] size_t size() const { return indexByRank_.size(); }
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
  /// The unused lanes of the last batch are empty.
  [[nodiscard]] std::array<CodeSpan, kBatchSize> batch(size_t number) const;

 private:
  void makeRoom();

  Alphabet alphabet_;
  RankedLengths lengths_;
  std::vector<uint32_t> indexByRank_;
  LargeVector<uint32_t> rankByIndex_;
  std::vector<size_t> starts_;
  LargeVector<Code> residues_;
};

/// The places of these lengths, longest first and else in their order.
std::vector<uint32_t> longestFirst(std::span<const uint32_t> lengths);
std::vector<uint32_t> longestFirst(const Sequences& sequences);

}  // namespace logodds
