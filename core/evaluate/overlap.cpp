#include "core/evaluate/overlap.h"

#include <atomic>
#include <map>
#include <numeric>
#include <set>

#include "core/base/parallel.h"
#include "core/derive/family_stream.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/seg.h"

namespace logodds {
namespace {

constexpr size_t kSeedLength = 5;
constexpr uint32_t kSeedCount = 20 * 20 * 20 * 20 * 20;
/// In half bits. Chance gives it about once between all of Pfam's seeds and ASTRAL.
constexpr int kPlainlyRelated = 100;

/// Calls visit(seed, end) for each word of plain residues.
void forEachSeed(CodeSpan residues, const auto& visit) {
  uint32_t seed = 0;
  for (size_t at = 0, run = 0; at < residues.size(); ++at) {
    run = residues[at] < kResidueCount ? run + 1 : 0;
    seed = (seed * kResidueCount + residues[at]) % kSeedCount;
    if (run >= kSeedLength) visit(seed, at + 1);
  }
}

Sequences sequencesTunedOn(const TrainingData& training, Alphabet alphabet, Progress& progress) {
  Sequences seen;
  for (const auto& [sequences, labels, leftOut] : training.libraries) {
    Library library = readLibrary(sequences.path, labels ? labels->path : Path(), progress, {alphabet});
    const std::set<std::string> unseen(leftOut.begin(), leftOut.end());
    for (size_t place = 0; place < library.sequences.size(); ++place)
      if (const int superfamily = library.labels.superfamilyOf[place];
          superfamily != Labels::kUnknown && !unseen.contains(library.labels.superfamilyNames[superfamily]))
        seen.push_back(std::move(library.sequences[place]));
  }
  return seen;
}

/// Extends shared words as BLAST does, since an exhaustive search of a database would outlast the benchmark.
class RelativeFinder {
 public:
  RelativeFinder(const GroupedSequences& judged, Progress& progress)
      : groupOf_(judged.groupOf),
        table_(scoreTable(loadMatrix("BLOSUM62"))),
        starts_(kSeedCount + 1),
        found_(judged.groups) {
    for (size_t place = 0; place < groupOf_.size(); ++place) {
      progress.check();
      const Codes whole =
          groupOf_[place] == Labels::kUnknown ? Codes() : encodeResidues(judged.sequences[place].residues);
      int ownScore = 0;
      for (const Code code : whole) ownScore += table_[code][code];
      needed_.push_back(std::min(kPlainlyRelated, ownScore * 4 / 5));
      forEachSeed(masked_.emplace_back(maskLowComplexity(whole)),
                  [&](uint32_t seed, size_t) { ++starts_[seed]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    words_.resize(starts_.back());
    for (uint32_t place = 0; place < masked_.size(); ++place)
      forEachSeed(masked_[place], [&](uint32_t seed, size_t end) {
        words_[--starts_[seed]] = {place, static_cast<uint32_t>(end)};
      });
  }

  /// Thread-safe.
  void compare(CodeSpan row) {
    forEachSeed(row, [&](uint32_t seed, size_t end) {
      for (size_t word = starts_[seed]; word < starts_[seed + 1]; ++word) {
        const auto [place, ownEnd] = words_[word];
        if (found_[groupOf_[place]]) continue;
        const CodeSpan own = masked_[place];
        const int score = bestRun(row.begin() + end, own.begin() + ownEnd,
                                  std::min(row.size() - end, own.size() - ownEnd)) +
                          bestRun(row.rend() - end, own.rend() - ownEnd, std::min<size_t>(end, ownEnd));
        if (score >= needed_[place]) found_[groupOf_[place]] = true;
      }
    });
  }

  [[nodiscard]] GroupMask found() const { return {found_.begin(), found_.end()}; }

 private:
  [[nodiscard]] int bestRun(auto one, auto other, size_t length) const {
    constexpr int kDropOff = 25;
    int best = 0;
    for (int score = 0; length > 0 && score > best - kDropOff && best < kPlainlyRelated; --length)
      best = std::max(best, score += table_[*one++][*other++]);
    return best;
  }

  const std::vector<int>& groupOf_;
  ScoreTable table_;
  std::vector<Codes> masked_;
  std::vector<int> needed_;
  std::vector<uint32_t> starts_;                      ///< of each seed's words
  std::vector<std::pair<uint32_t, uint32_t>> words_;  ///< the sequence, and where in it the word ends
  std::vector<std::atomic<bool>> found_;
};

/// The matrix may have been counted from another track of the rows, so their names say more than their
/// letters.
GroupMask groupsWithCopies(const GroupedSequences& judged, const TrainingData& training,
                           const std::vector<Path>& paths, Progress& progress) {
  const auto bare = [](std::string_view name) { return takeField(name = firstWord(name), '/'); };
  std::multimap<std::string_view, int> groupsOf;
  for (size_t place = 0; place < judged.groupOf.size(); ++place) {
    if (judged.groupOf[place] == Labels::kUnknown) continue;
    groupsOf.emplace(bare(judged.sequences[place].name), judged.groupOf[place]);
    groupsOf.emplace(judged.sequences[place].residues, judged.groupOf[place]);
  }
  const std::set<std::string> leftOut(training.leftOut.begin(), training.leftOut.end());
  GroupMask found(judged.groups);
  const auto lookUp = [&](std::string_view name, std::string_view residues) {
    for (const std::string_view key : {bare(name), residues})
      for (auto [one, end] = groupsOf.equal_range(key); one != end; ++one) found[one->second] = true;
  };
  for (const Sequence& sequence : sequencesTunedOn(training, alphabetOf(judged.sequences), progress))
    lookUp(sequence.name, sequence.residues);
  if (paths.empty()) return found;
  const auto compare = [&](const Alignment& family) {
    for (size_t row = 0; row < family.rowCount() && !leftOut.contains(family.name); ++row) {
      std::string residues = upperCased(family.row(row));
      std::erase(residues, '-');
      lookUp(family.rowName(row), residues);
    }
  };
  forEachSequenceFile(paths, Message::tr("Reading alignments"), progress, [&](LineReader& lines) {
    lines.alphabet.letters = alphabetOf(judged.sequences).letters();
    scanAlignments(lines, compare, true);
  });
  return found;
}

}  // namespace

GroupMask groupsWithRelatives(const GroupedSequences& judged, const TrainingData& training,
                              Progress& progress) {
  std::vector<Path> paths(training.files.size());
  std::ranges::transform(training.files, paths.begin(), &DataFile::path);
  if (!alphabetOf(judged.sequences).isProtein()) return groupsWithCopies(judged, training, paths, progress);
  RelativeFinder finder(judged, progress);
  const std::set<std::string> leftOut(training.leftOut.begin(), training.leftOut.end());
  const auto compareBatch = [&](const std::vector<Alignment>& families) -> BatchMerge {
    for (const Alignment& family : families) {
      if (leftOut.contains(family.name)) continue;
      for (size_t row = 0; row < family.rowCount(); ++row) {
        progress.check();
        std::string residues(family.row(row));
        std::erase(residues, '-');
        finder.compare(encodeResidues(residues));
      }
    }
    return [] {};
  };
  if (!paths.empty()) streamFamilies(paths, compareBatch, progress, {{Alphabet()}});
  const Sequences tunedOn = sequencesTunedOn(training, Alphabet(), progress);
  parallelFor(tunedOn.size(), progress,
              [&](size_t place) { finder.compare(encodeSequence(tunedOn[place])); });
  return finder.found();
}

}  // namespace logodds
