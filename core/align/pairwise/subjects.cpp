#include "core/align/pairwise/subjects.h"

#include <numeric>

#include "core/base/parallel.h"

namespace logodds {

std::vector<uint32_t> longestFirst(std::span<const uint32_t> lengths) {
  std::vector<uint32_t> nextRank(lengths.empty() ? 0 : std::ranges::max(lengths) + 1);  // by length
  for (const uint32_t length : lengths) ++nextRank[length];
  std::exclusive_scan(nextRank.rbegin(), nextRank.rend(), nextRank.rbegin(), 0U);
  std::vector<uint32_t> places(lengths.size());
  for (uint32_t place = 0; place < places.size(); ++place) places[nextRank[lengths[place]]++] = place;
  return places;
}

std::vector<uint32_t> longestFirst(const Sequences& sequences) {
  std::vector<uint32_t> lengths(sequences.size());
  std::ranges::transform(sequences, lengths.begin(), [](const Sequence& one) { return one.residues.size(); });
  return longestFirst(lengths);
}

Subjects::Subjects(const Sequences& sequences) : Subjects(sequences, longestFirst(sequences)) {}

Subjects::Subjects(const Sequences& sequences, std::vector<uint32_t> places)
    : alphabet_(alphabetOf(sequences)), indexByRank_(std::move(places)) {
  for (const uint32_t index : indexByRank_) lengths_.add(sequences[index].residues.size());
  makeRoom();
  rankByIndex_.resize(sequences.size());
  const CodeTable codes = residueCodes(alphabet_);
  constexpr size_t kAtOnce = 512;
  Progress unwatched;
  parallelFor((size() + kAtOnce - 1) / kAtOnce, unwatched, [&](size_t part) {
    const size_t end = std::min(size(), (part + 1) * kAtOnce);
    for (size_t rank = part * kAtOnce; rank < end; ++rank) {
      // Sequences of one length lie all over memory.
      __builtin_prefetch(sequences[indexOf(std::min(rank + 4, end - 1))].residues.data());
      rankByIndex_[indexOf(rank)] = rank;
      std::ranges::transform(sequences[indexOf(rank)].residues, residues_.data() + starts_[rank],
                             [&](uint8_t letter) { return codes[letter]; });
    }
  });
}

Subjects::Subjects(Alphabet alphabet, RankedLengths lengths, std::vector<uint32_t> indexByRank,
                   const std::function<void(std::span<Code>)>& read)
    : alphabet_(alphabet), lengths_(std::move(lengths)), indexByRank_(std::move(indexByRank)) {
  makeRoom();
  read(residues_);
}

Subjects::~Subjects() = default;

void Subjects::makeRoom() {
  starts_.reserve(size() + 1);
  starts_.push_back(0);
  for (const RankedLengths::Run& run : lengths_.runs())
    for (size_t member = 0; member < run.count; ++member) starts_.push_back(starts_.back() + run.length);
  residues_.resize(starts_.back());
}

std::array<CodeSpan, Subjects::kBatchSize> Subjects::batch(size_t number) const {
  std::array<CodeSpan, kBatchSize> lanes;
  for (size_t rank = number * kBatchSize; rank < std::min(size(), (number + 1) * kBatchSize); ++rank)
    lanes[rank % kBatchSize] = residues(rank);
  return lanes;
}

std::vector<size_t> Subjects::slotsOf(std::span<const size_t> ranks) const {
  return {ranks.begin(), ranks.end()};
}

}  // namespace logodds
