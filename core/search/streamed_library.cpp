#include "core/search/streamed_library.h"

#include <array>
#include <future>
#include <iterator>

#include "core/align/pairwise/library_scores.h"
#include "core/base/parallel.h"

namespace logodds {
namespace {

RankedLengths lengthsIn(const SpillFile& spill, SpillFile::Array<RankedLengths::Run> runs) {
  RankedLengths lengths;
  for (const RankedLengths::Run& run : spill.read(runs)) lengths.add(run.length, run.count);
  return lengths;
}

}  // namespace

/// The sequences of a part, in the order in which they came.
struct StreamedLibrary::Batch {
  /// With what a search holds for each sequence of a part.
  static constexpr size_t kBytesOfSequence = 64;

  void add(const Sequence& sequence) {
    const std::string& residues = sequence.residues;
    const auto narrow = [](size_t count) { return static_cast<uint32_t>(count); };
    entries.push_back({narrow(letters.size()), narrow(residues.size()), narrow(text.size()),
                       narrow(sequence.name.size()), narrow(sequence.description.size())});
    letters += residues;
    text.append(sequence.name).append(sequence.description);
  }
  [[nodiscard]] size_t bytes() const {
    return letters.size() + text.size() + entries.size() * kBytesOfSequence;
  }

  Alphabet alphabet;
  std::string letters;
  std::string text;
  std::vector<Entry> entries;
};

StreamedLibrary::StreamedLibrary(const Source& source, const StreamingBudget& budget)
    : spill_(budget.memoryBytes) {
  std::vector<size_t> countByLength;
  // One batch is stored while the other is read.
  std::array<Batch, 2> batches;
  Batch* open = batches.data();
  std::future<void> storing;
  source([&](const Sequence& sequence) {
    open->alphabet = alphabet_ = sequence.alphabet;
    open->add(sequence);
    if (open->bytes() < budget.partBytes) return;
    if (storing.valid()) storing.get();
    storing = std::async(threadCount() > 1 ? std::launch::async : std::launch::deferred,
                         [this, full = open, &countByLength] { store(*full, countByLength); });
    open = &batches[open == batches.data() ? 1 : 0];
  });
  if (storing.valid()) storing.get();
  if (!open->entries.empty()) store(*open, countByLength);
  for (size_t length = countByLength.size(); length-- > 0;)
    if (countByLength[length] > 0) lengths_.add(length, countByLength[length]);
}

StreamedLibrary::~StreamedLibrary() = default;

void StreamedLibrary::store(Batch& batch, std::vector<size_t>& countByLength) {
  const size_t first = parts_.empty() ? 0 : parts_.back().firstSlot + parts_.back().entries.size;
  std::vector<uint32_t> indices(batch.entries.size());
  std::ranges::transform(batch.entries, indices.begin(), &Entry::length);
  indices = longestFirst(indices);
  countByLength.resize(std::max<size_t>(countByLength.size(), batch.entries[indices.front()].length + 1));

  const CodeTable codes = residueCodes(batch.alphabet);
  LargeVector<Code> residues(batch.letters.size());
  std::vector<Entry> entries;
  entries.reserve(indices.size());
  RankedLengths lengths;
  for (uint32_t& index : indices) {
    // The sequences of one length lie all over the batch.
    constexpr size_t kAhead = 4, kLine = 64;
    __builtin_prefetch(&batch.entries[indices[std::min(entries.size() + 2 * kAhead, indices.size() - 1)]]);
    const Entry& later = batch.entries[indices[std::min(entries.size() + kAhead, indices.size() - 1)]];
    for (size_t at = 0; at < later.length + kLine; at += kLine)
      __builtin_prefetch(batch.letters.data() + later.start + std::min<size_t>(at, later.length));
    Entry& entry = entries.emplace_back(batch.entries[index]);
    const std::string_view letters = std::string_view(batch.letters).substr(entry.start, entry.length);
    entry.start = lengths.residueCount();
    std::ranges::transform(letters, residues.data() + entry.start,
                           [&](uint8_t letter) { return codes[letter]; });
    lengths.add(entry.length);
    ++countByLength[entry.length];
    index += first;
  }
  parts_.push_back({first, spill_.add(lengths.runs()), spill_.add<uint32_t>(indices),
                    spill_.add<Entry>(entries), spill_.add<Code>(residues), spill_.add<char>(batch.text)});
  batch.letters.clear();
  batch.text.clear();
  batch.entries.clear();
}

void StreamedLibrary::forEachPart(const PartVisitor& visit) const {
  for (const Part& part : parts_)
    visit(Subjects(alphabet_, lengthsIn(spill_, part.runs), spill_.read(part.indices),
                   [&](std::span<Code> residues) { spill_.read(part.residues, residues.data()); }),
          part.firstSlot);
}

std::vector<size_t> StreamedLibrary::slotsOf(std::span<const size_t> ranks) const {
  std::vector<size_t> slots(ranks.size());
  std::vector<size_t> nextRank(lengths_.runs().empty() ? 0 : lengths_.length(0) + 1);  // by length
  for (const RankedLengths::Run& run : lengths_.runs()) nextRank[run.length] = run.firstRank;
  for (const Part& part : parts_) {
    for (const RankedLengths::Run& run : spill_.read(part.runs)) {
      const size_t first = nextRank[run.length], end = nextRank[run.length] += run.count;
      for (auto rank = std::ranges::lower_bound(ranks, first); rank != ranks.end() && *rank < end; ++rank)
        slots[rank - ranks.begin()] = part.firstSlot + run.firstRank + *rank - first;
    }
  }
  return slots;
}

const StreamedLibrary::Part& StreamedLibrary::partOf(size_t slot) const {
  return *std::prev(std::ranges::upper_bound(parts_, slot, {}, &Part::firstSlot));
}

StreamedLibrary::Entry StreamedLibrary::entryOf(const Part& part, size_t slot) const {
  Entry entry;
  spill_.read(part.entries.part(slot - part.firstSlot, 1), &entry);
  return entry;
}

size_t StreamedLibrary::indexOf(size_t slot) const {
  const Part& part = partOf(slot);
  uint32_t index = 0;
  spill_.read(part.indices.part(slot - part.firstSlot, 1), &index);
  return index;
}

CodeSpan StreamedLibrary::fetch(size_t slot, Codes& room) const {
  const Part& part = partOf(slot);
  const Entry entry = entryOf(part, slot);
  room.resize(entry.length);
  spill_.read(part.residues.part(entry.start, entry.length), room.data());
  return room;
}

Sequence StreamedLibrary::sequenceIn(size_t slot) const {
  const Part& part = partOf(slot);
  const Entry entry = entryOf(part, slot);
  std::string text(entry.nameLength + entry.descriptionLength, 0);
  spill_.read(part.text.part(entry.textStart, text.size()), text.data());
  Codes room;
  return {text.substr(0, entry.nameLength), text.substr(entry.nameLength),
          lettersOf(fetch(slot, room), alphabet_), alphabet_};
}

void scoreLibrary(std::span<const Query> queries, const SubjectSource& library, const Scoring& scoring,
                  const std::function<void(size_t, const ScoreRuns&)>& take, Progress& progress) {
  if (const auto* whole = dynamic_cast<const Subjects*>(&library)) {
    const auto inRuns = [&](size_t query, std::span<const int> scores) {
      take(query, whole->lengths().scoreRuns(scores));
    };
    return scoreQueries(queries, *whole, scoring, inRuns, progress);
  }
  // No query can be judged before its last score, so the scores are put aside. Those of this many queries
  // take less room than the library.
  constexpr size_t kQueriesOfPass = 48, kMemoryBytes = size_t{16} << 20;
  struct ScoredPart {
    size_t firstSlot;
    SpillFile::Array<RankedLengths::Run> runs;
    std::vector<SpillFile::Array<int>> byQuery;
  };
  for (size_t first = 0; first < queries.size(); first += kQueriesOfPass) {
    const auto some = queries.subspan(first, std::min(kQueriesOfPass, queries.size() - first));
    SpillFile spill(kMemoryBytes);
    std::vector<ScoredPart> parts;
    library.forEachPart([&](const Subjects& part, size_t firstSlot) {
      parts.push_back({firstSlot, spill.add(part.lengths().runs()), {some.size(), SpillFile::Array<int>()}});
      const auto keep = [&](size_t query, std::span<const int> scores) {
        parts.back().byQuery[query] = spill.add(scores);
      };
      scoreQueries(some, part, scoring, keep, progress);
    });
    parallelFor(some.size(), progress, [&](size_t query) {
      take(first + query, [&](const auto& visit) {
        for (const ScoredPart& part : parts) {
          progress.check();
          lengthsIn(spill, part.runs).scoreRuns(spill.read(part.byQuery[query]), part.firstSlot)(visit);
        }
      });
    });
  }
}

}  // namespace logodds
