#include "core/search/statistics/tags.h"

#include <bit>
#include <cstring>
#include <numeric>
#include <tuple>

namespace logodds {
namespace {

constexpr std::array<std::string_view, 27> kKnownTags{
    // The ends that common expression vectors add: histidine tags with their linkers and protease sites.
    "MGSSHHHHHHSSGLVPRGSHMASMTGGQQMGRGSEF", "MGSSHHHHHHSSGRENLYFQGHM", "MGSSHHHHHHSQDP",
    "MHHHHHHSSGLVPRGSGMKETAAAKFERQHMDSPDLGTDDDDKAMADIGS", "MHHHHHHSSGVDLGTENLYFQSNA",
    "MRGSHHHHHHGMASMTGGQQMGRDLYDDDDKDRWGS", "MGHHHHHHHHHHSSGHIEGRHM", "HHHHHHSSGHIDDDDKHM",
    "MGSDKIHHHHHHENLYFQG", "MSYYHHHHHHLESTSLYKKAG", "MSYYHHHHHHDYDIPTTENLYFQGAM", "MAHHHHHHMGTLEAQTQGPGSM",
    "MAHHHHHHSSGLEVLFQGPLGS", "MGHHHHHHSHM", "MRGSHHHHHHGS", "DKLAAALEHHHHHH",
    // FLAG, Strep, HA, Myc, V5, Avi, E, VSV, 1D4, ALFA and Spy.
    "MDYKDHDGDYKDHDIDYKDDDDK", "SAWSHPQFEK", "YPYDVPDYA", "EQKLISEEDL", "GKPIPNPLLGLDST", "GLNDIFEAQKIEWHE",
    "GAPVPYPDPLEPR", "YTDIEMNRLGK", "TETSQVAPA", "SRLEEELRRRLTE", "AHIVMVDAYKPTK"};

constexpr size_t kKnownWord = 7;
constexpr size_t kSharedWord = 10;
/// A shared word counts within this many residues of an end. A longer stretch is a domain, and homologous.
constexpr size_t kTagZone = 50;
/// In a shorter sequence a tag is what one is looking for.
constexpr size_t kShortestTagged = 24;

/// Calls visit(word, start) for the words within a range of places.
void forEachWord(CodeSpan residues, size_t first, size_t end, size_t length, const auto& visit) {
  constexpr int kBitsOfCode = 5;
  uint64_t word = 0;
  for (size_t place = first; place < end; ++place) {
    word = (word << kBitsOfCode | residues[place]) & ((uint64_t{1} << kBitsOfCode * length) - 1);
    if (place + 1 >= first + length) visit(word, place + 1 - length);
  }
}

void forEachEndWord(CodeSpan residues, const auto& visit) {
  const size_t size = residues.size();
  if (size < kShortestTagged) return;
  const size_t headEnd = std::min(size, kTagZone);
  forEachWord(residues, 0, headEnd, kSharedWord, visit);
  forEachWord(residues, std::max(size - headEnd, headEnd + 1 - kSharedWord), size, kSharedWord, visit);
}

/// Calls visit(probe) for every `step`-th run of eight codes near the ends. With kProbeStep, that is one
/// within each word of forEachEndWord().
constexpr size_t kProbeStep = kSharedWord - sizeof(uint64_t) + 1;
void forEachEndProbe(CodeSpan residues, size_t step, const auto& visit) {
  if (residues.size() < kShortestTagged) return;
  const size_t zone = std::min(residues.size(), kTagZone);
  for (const CodeSpan end : {residues.first(zone), residues.last(zone)}) {
    for (size_t start = 0; start + sizeof(uint64_t) <= zone; start += step) {
      uint64_t probe = 0;
      std::memcpy(&probe, &end[start], sizeof probe);
      visit(probe);
    }
  }
}

/// Tells quickly that most words are not among those added.
class WordFilter {
 public:
  explicit WordFilter(size_t words)
      : bits_(std::bit_ceil(64 * words + 64)), shift_(std::countl_zero(bits_.size()) + 1) {}

  void add(uint64_t word) { bits_[placeOf(word)] = true; }
  [[nodiscard]] bool mayHold(uint64_t word) const { return bits_[placeOf(word)]; }

 private:
  [[nodiscard]] size_t placeOf(uint64_t word) const { return word * 0x9E3779B97F4A7C15 >> shift_; }

  std::vector<bool> bits_;
  int shift_;
};

class WordSet {
 public:
  explicit WordSet(std::vector<uint64_t> words) : words_(std::move(words)), filter_(words_.size()) {
    std::ranges::sort(words_);
    for (const uint64_t word : words_) filter_.add(word);
  }

  [[nodiscard]] bool holds(uint64_t word) const {
    return filter_.mayHold(word) && std::ranges::binary_search(words_, word);
  }

 private:
  std::vector<uint64_t> words_;
  WordFilter filter_;
};

struct Occurrence {
  uint64_t word = 0;
  uint32_t length = 0;  ///< of the subject
  uint32_t index = 0;
  uint32_t slot = 0;
  uint32_t start = 0;
};

/// Keeps a fixed sample of each word's occurrences, and sorts them by word and rank.
void thinOccurrences(std::vector<Occurrence>& found) {
  constexpr size_t kMostOfWord = 128;
  std::ranges::sort(found, {}, [](const Occurrence& one) {
    return std::tuple(one.word, one.index * 0x9E3779B9U, one.start);
  });
  std::vector<Occurrence> kept;
  for (const Occurrence& one : found)
    if (kept.size() < kMostOfWord || kept[kept.size() - kMostOfWord].word != one.word) kept.push_back(one);
  std::ranges::sort(kept, {}, [](const Occurrence& one) {
    return std::tuple(one.word, ~one.length, one.index, one.start);
  });
  found = std::move(kept);
}

std::vector<Occurrence> sharedEndWords(std::span<const CodeSpan> sequences, const SubjectSource& library) {
  WordFilter probes(std::max<size_t>(sequences.size(), 32) * kTagZone);
  std::vector<uint64_t> own;
  for (const CodeSpan residues : sequences) {
    forEachEndProbe(residues, 1, [&](uint64_t probe) { probes.add(probe); });
    forEachEndWord(residues, [&](uint64_t word, size_t) { own.push_back(word); });
  }
  const WordSet words(std::move(own));
  std::vector<Occurrence> found;
  constexpr size_t kFewestThinned = 200'000;
  size_t thinAt = std::max(kFewestThinned, sequences.size() * 2 * kTagZone);
  library.forEachPart([&](const Subjects& part, size_t firstSlot) {
    for (size_t rank = 0; rank < part.size(); ++rank) {
      const CodeSpan residues = part.residues(rank);
      bool mayShare = false;
      forEachEndProbe(residues, kProbeStep, [&](uint64_t probe) { mayShare |= probes.mayHold(probe); });
      if (!mayShare) continue;
      const auto narrow = [](size_t number) { return static_cast<uint32_t>(number); };
      forEachEndWord(residues, [&](uint64_t word, size_t start) {
        if (words.holds(word))
          found.push_back({word, narrow(residues.size()), narrow(part.indexOf(rank)),
                           narrow(firstSlot + rank), narrow(start)});
      });
      if (found.size() < thinAt) continue;
      thinOccurrences(found);
      thinAt = std::max(thinAt, 2 * found.size());
    }
  });
  thinOccurrences(found);
  return found;
}

enum class Flanks { Unknown, Unrelated, Related };

/// Compares what follows two ranges' common start, allowing for a gap.
Flanks compareFlanks(auto one, auto oneEnd, auto other, auto otherEnd) {
  constexpr ptrdiff_t kCompared = 32, kFewestCompared = 16, kLargestShift = 6;
  const auto [rest, otherRest] = std::mismatch(one, oneEnd, other, otherEnd);
  if (rest - one > static_cast<ptrdiff_t>(kTagZone)) return Flanks::Unknown;
  const ptrdiff_t count = std::min(kCompared, std::min(oneEnd - rest, otherEnd - otherRest) - kLargestShift);
  if (count < kFewestCompared) return Flanks::Unknown;
  const auto areAlike = [&](auto first, auto second) {
    return 4 * std::inner_product(first, first + count, second, 0, std::plus(), std::equal_to()) >= count;
  };
  for (ptrdiff_t shift = 0; shift <= kLargestShift; ++shift)
    if (areAlike(rest + shift, otherRest) || areAlike(rest, otherRest + shift)) return Flanks::Related;
  return Flanks::Unrelated;
}

/// Whether a word's occurrences mostly stand in unrelated sequences.
bool isTag(std::span<const Occurrence> occurrences, const SubjectSource& library) {
  constexpr size_t kMostPairs = 24;
  constexpr int kFewestUnrelated = 3;
  int unrelated = 0, related = 0;
  const size_t count = occurrences.size(), pairs = std::min(count, kMostPairs);
  if (count < kFewestUnrelated) return false;
  Codes room, otherRoom;
  for (size_t pair = 0; pair < pairs; ++pair) {
    const Occurrence& one = occurrences[pair * count / pairs];
    const Occurrence& other = occurrences[(pair * count / pairs + (count - 1) / 2) % count];
    if (one.slot == other.slot) continue;
    const CodeSpan first = library.fetch(one.slot, room), second = library.fetch(other.slot, otherRoom);
    // The side towards the middle of the sequence, as the other may be more of the tag.
    const Flanks flanks = 2 * one.start + kSharedWord <= first.size()
                              ? compareFlanks(first.begin() + one.start, first.end(),
                                              second.begin() + other.start, second.end())
                              : compareFlanks(first.rend() - one.start, first.rend(),
                                              second.rend() - other.start, second.rend());
    unrelated += flanks == Flanks::Unrelated;
    related += flanks == Flanks::Related;
  }
  return unrelated >= kFewestUnrelated && unrelated > related;
}

}  // namespace

void maskKnownTags(CodeSpan residues, Codes& masked) {
  static const WordSet kWords = [] {
    std::vector<uint64_t> words;
    for (const std::string_view tag : kKnownTags)
      forEachWord(encodeResidues(tag), 0, tag.size(), kKnownWord,
                  [&](uint64_t word, size_t) { words.push_back(word); });
    return WordSet(words);
  }();
  if (residues.size() < kShortestTagged) return;
  forEachWord(residues, 0, residues.size(), kKnownWord, [&](uint64_t word, size_t start) {
    if (kWords.holds(word)) std::fill_n(&masked[start], kKnownWord, kX);
  });
}

void maskSharedTags(std::span<const CodeSpan> sequences, const SubjectSource& library,
                    std::span<Codes> masked) {
  const std::vector<Occurrence> found = sharedEndWords(sequences, library);
  std::vector<uint64_t> words;
  for (auto first = found.begin(), end = first; first != found.end(); first = end) {
    end = std::find_if(first, found.end(), [&](const Occurrence& one) { return one.word != first->word; });
    if (isTag({first, end}, library)) words.push_back(first->word);
  }
  const WordSet tags(std::move(words));
  for (size_t index = 0; index < sequences.size(); ++index) {
    forEachEndWord(sequences[index], [&](uint64_t word, size_t start) {
      if (tags.holds(word)) std::fill_n(&masked[index][start], kSharedWord, kX);
    });
  }
}

}  // namespace logodds
