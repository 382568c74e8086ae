#include "core/align/pairwise/subjects.h"

#include <numeric>

#include "core/base/parallel.h"

namespace logodds {

std::vector<uint32_t> longestFirst(const Sequences& sequences) {
  std::vector<uint32_t> nextRank;  // by length
  for (const Sequence& sequence : sequences) {
    nextRank.resize(std::max(nextRank.size(), sequence.residues.size() + 1));
    ++nextRank[sequence.residues.size()];
  }
  std::exclusive_scan(nextRank.rbegin(), nextRank.rend(), nextRank.rbegin(), 0U);
  std::vector<uint32_t> places(sequences.size());
  for (uint32_t place = 0; place < places.size(); ++place)
    places[nextRank[sequences[place].residues.size()]++] = place;
  return places;
}

Subjects::Subjects(const Sequences& sequences) : Subjects(sequences, longestFirst(sequences)) {}

Subjects::Subjects(const Sequences& sequences, std::vector<uint32_t> places)
    : alphabet_(alphabetOf(sequences)), indexByRank_(std::move(places)), starts_{0}, batchStarts_{0} {
  for (size_t rank = 0; rank < size(); ++rank) {
    const size_t residues = sequences[indexOf(rank)].residues.size();
    starts_.push_back(starts_.back() + residues);
    if (rank % kBatchSize == 0)
      batchStarts_.push_back(batchStarts_.back() + (residues + residues % 2) * kBatchSize);
  }
  rankByIndex_.resize(sequences.size());
  residues_.resize(starts_.back());
  columns_.resize(batchStarts_.back());
  Progress unwatched;
  parallelFor(batchCount(), unwatched, [&](size_t batch) { fillBatch(batch, sequences); });
}

Subjects::~Subjects() = default;

void Subjects::fillBatch(size_t batch, const Sequences& sequences) {
  const CodeTable codes = residueCodes(alphabet_);
  const size_t first = batch * kBatchSize;
  const size_t end = std::min(size(), first + kBatchSize);
  // Sequences of one length lie all over memory, so all are fetched before the first is needed.
  for (size_t rank = first; rank < end; ++rank) __builtin_prefetch(sequences[indexOf(rank)].residues.data());
  Code* columns = columns_.data() + batchStarts_[batch];
  std::fill(columns, columns_.data() + batchStarts_[batch + 1], kPadding);
  for (size_t rank = first; rank < end; ++rank) {
    rankByIndex_[indexOf(rank)] = rank;
    Code* straight = residues_.data() + starts_[rank];
    Code* lane = columns + (rank - first);
    for (const uint8_t letter : sequences[indexOf(rank)].residues) {
      *straight++ = *lane = codes[letter];
      lane += kBatchSize;
    }
  }
}

}  // namespace logodds
