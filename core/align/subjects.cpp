#include "core/align/subjects.h"

#include <numeric>

#include "core/base/parallel.h"

namespace logodds {

Subjects::Subjects(const Sequences& sequences)
    : indexByRank_(sequences.size()), rankByIndex_(sequences.size()), starts_{0}, batchStarts_{0} {
  std::iota(indexByRank_.begin(), indexByRank_.end(), 0);
  std::ranges::stable_sort(indexByRank_, std::greater(),
                           [&](uint32_t index) { return sequences[index].residues.size(); });
  for (size_t rank = 0; rank < size(); ++rank) {
    const size_t residues = sequences[indexOf(rank)].residues.size();
    rankByIndex_[indexOf(rank)] = rank;
    starts_.push_back(starts_.back() + residues);
    if (rank % kBatchSize == 0)
      batchStarts_.push_back(batchStarts_.back() + (residues + residues % 2) * kBatchSize);
  }
  residues_.resize(starts_.back());
  columns_.assign(batchStarts_.back(), kPadding);
  Progress unwatched;
  parallelFor(batchCount(), unwatched, [&](size_t batch) {
    for (size_t rank = batch * kBatchSize; rank < std::min(size(), (batch + 1) * kBatchSize); ++rank) {
      Code* straight = residues_.data() + starts_[rank];
      Code* lane = columns_.data() + batchStarts_[batch] + rank % kBatchSize;
      size_t position = 0;
      for (const Code code : encodeResidues(sequences[indexOf(rank)].residues)) {
        straight[position] = lane[position * kBatchSize] = code;
        ++position;
      }
    }
  });
}

}  // namespace logodds
