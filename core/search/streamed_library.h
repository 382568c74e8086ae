#pragma once

#include "core/align/pairwise/subjects.h"
#include "core/io/spill_file.h"

namespace logodds {

struct StreamingBudget {
  size_t partBytes = size_t{8} << 20;     ///< of residues and names
  size_t memoryBytes = size_t{32} << 20;  ///< the parts beyond this wait in a temporary file
};

/// A library of any size, in a fixed amount of memory. Its source is read once, so it may be packed or a
/// pipe.
class StreamedLibrary final : public SubjectSource {
 public:
  /// Gives each sequence in turn.
  using Source = std::function<void(const std::function<void(const Sequence&)>&)>;

  explicit StreamedLibrary(const Source& source, const StreamingBudget& budget = {});
  ~StreamedLibrary() override;

  [[nodiscard]] Alphabet alphabet() const override { return alphabet_; }
  [[nodiscard]] const RankedLengths& lengths() const override { return lengths_; }
  void forEachPart(const PartVisitor& visit) const override;
  [[nodiscard]] std::vector<size_t> slotsOf(std::span<const size_t> ranks) const override;
  [[nodiscard]] size_t indexOf(size_t slot) const override;
  [[nodiscard]] CodeSpan fetch(size_t slot, Codes& room) const override;

  /// As the source gave it.
  [[nodiscard]] Sequence sequenceIn(size_t slot) const;

 private:
  struct Batch;
  /// Where a sequence lies in its part.
  struct Entry {
    uint32_t start = 0;
    uint32_t length = 0;
    uint32_t textStart = 0;
    uint32_t nameLength = 0;
    uint32_t descriptionLength = 0;
  };
  struct Part {
    size_t firstSlot = 0;
    SpillFile::Array<RankedLengths::Run> runs;
    SpillFile::Array<uint32_t> indices;
    SpillFile::Array<Entry> entries;
    SpillFile::Array<Code> residues;
    SpillFile::Array<char> text;
  };

  void store(Batch& batch, std::vector<size_t>& countByLength);
  [[nodiscard]] const Part& partOf(size_t slot) const;
  [[nodiscard]] Entry entryOf(const Part& part, size_t slot) const;

  Alphabet alphabet_;
  RankedLengths lengths_;
  std::vector<Part> parts_;
  SpillFile spill_;
};

/// scoreQueries() for any library. `take` is called from several threads at once, in any order.
void scoreLibrary(std::span<const Query> queries, const SubjectSource& library, const Scoring& scoring,
                  const std::function<void(size_t query, const ScoreRuns&)>& take, Progress& progress);

}  // namespace logodds
