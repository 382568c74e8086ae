#include "core/evaluate/reference_sets.h"

#include <map>

#include "core/base/parallel.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/formats/sequences/sequence_reader.h"

namespace logodds {
namespace {

ReferenceSet withKey(ReferenceSet set, const std::string& file, Progress& progress) {
  try {
    set.key = AnswerKey(set.reference, set.sequences);
  } catch (const Error& error) {
    throw Error(file, 0, error.message());
  }
  if (set.key.coreColumnCount() == 0)
    progress.note(Message::tr("%1 has no upper-case column of two residues, so it scores 0").with(file));
  return set;
}

/// The files of in/ and ref/, which an archive may give in any order.
class PairedFiles {
 public:
  /// False for a file that is in neither.
  bool add(LineReader& lines, const AlphabetChoice& alphabet) {
    const std::string folder = '/' + lines.place().subfolder;
    const size_t input = folder.find("/in/"), reference = folder.find("/ref/");
    if (input == reference) return false;
    const size_t start = std::min(input, reference), end = folder.find('/', start + 1) + 1;
    const std::string name = folder.substr(end) + Path(lines.name()).filename().string();
    const std::string stem = folder.substr(0, start) + '/' + folder.substr(end) + nameOfFile(name);
    if (start == input)
      inputs_.push_back({lines.name(), stem, {.name = name, .sequences = readSequences(lines, alphabet)}});
    else
      references_.emplace(
          stem, File{lines.name(), stem, {.name = name, .reference = readAlignment(lines, alphabet)}});
    return true;
  }

  [[nodiscard]] bool empty() const { return inputs_.empty() && references_.empty(); }

  ReferenceSets take(const Path& path, Progress& progress) {
    if (inputs_.empty() || references_.empty()) failUnpaired(path);
    std::ranges::sort(inputs_, {}, [](const File& input) { return Path(input.name); });
    ReferenceSets sets(inputs_.size());
    parallelFor(sets.size(), progress, [&](size_t index) {
      const File& reference = referenceOf(inputs_[index], path);
      inputs_[index].set.reference = reference.set.reference;
      sets[index] = withKey(std::move(inputs_[index].set), reference.name, progress);
    });
    if (references_.size() > sets.size())
      progress.note(Message::tr("References with no sequences in %1, which are left out: %2")
                        .with((path / "in").string(), references_.size() - sets.size()));
    return sets;
  }

  [[noreturn]] static void failUnpaired(const Path& path) {
    throw Error(path.string(), 0, Message::tr("A benchmark folder needs both in/ and ref/"));
  }

 private:
  struct File {
    std::string name, stem;
    ReferenceSet set;
  };

  [[nodiscard]] const File& referenceOf(const File& input, const Path& path) const {
    const auto [first, end] = references_.equal_range(input.stem);
    for (auto one = first; one != end; ++one)
      if (one->second.set.name == input.set.name || std::next(first) == end) return one->second;
    throw Error(input.name, 0,
                Message::tr("There is no reference of this name in %1").with((path / "ref").string()));
  }

  std::vector<File> inputs_;
  std::multimap<std::string, File> references_;
};

ReferenceSet realignable(const Alignment& family) {
  ReferenceSet set{.name = family.name};
  set.reference.alphabet = family.alphabet;
  for (size_t row = 0; row < family.rowCount(); ++row)
    if (family.row(row).find_first_not_of('-') != std::string_view::npos)
      set.reference.addRow(family.rowName(row), family.row(row));
  set.sequences = sequencesOf(set.reference);
  requireAlignable(set.sequences);
  set.key = AnswerKey(set.reference, set.sequences);
  if (set.key.coreColumnCount() == 0) throw Error(Message::tr("It has no upper-case column of two residues"));
  return set;
}

/// Only its end tells whether an archive has in/ and ref/, and a pipe cannot be read again.
ReferenceSets readPairsOrFamilies(const Path& path, bool mayHavePairs, const std::vector<Path>& parts,
                                  Progress& progress, const AlphabetChoice& alphabet) {
  PairedFiles pairs;
  ReferenceSets sets;
  size_t leftOut = 0;
  Message firstCause;
  const auto take = [&](Alignment&& family) {
    try {
      sets.push_back(realignable(family));
    } catch (const Error& error) {
      if (leftOut++ == 0) firstCause = Error(family.name, 0, error.message()).message();
    }
  };
  forEachSequenceFile(parts, Message::tr("Reading the reference alignments"), progress,
                      [&](LineReader& lines) {
                        if (!(mayHavePairs && pairs.add(lines, alphabet)) && pairs.empty())
                          forEachAlignment(lines, take, alphabet);
                      });
  if (!pairs.empty()) return pairs.take(path, progress);
  if (leftOut > 0)
    progress.note(Message::tr("Families that cannot be scored and are left out: %1. The first is %2")
                      .with(leftOut, firstCause));
  return sets;
}

}  // namespace

ReferenceSet readReference(const Path& path, Sequences sequences, Progress& progress) {
  const Alphabet alphabet = alphabetOf(sequences);
  return withKey({.name = nameOfFile(path),
                  .sequences = std::move(sequences),
                  .reference = readAlignment(path, progress, {alphabet})},
                 path.string(), progress);
}

ReferenceSets readReferenceSets(const Path& path, Progress& progress, const AlphabetChoice& alphabet) {
  using std::filesystem::is_directory;
  const bool hasInputs = is_directory(path / "in");
  if (hasInputs != is_directory(path / "ref")) PairedFiles::failUnpaired(path);
  ReferenceSets sets = readPairsOrFamilies(
      path, hasInputs || !is_directory(path),
      hasInputs ? std::vector{path / "in", path / "ref"} : std::vector{path}, progress, alphabet);
  if (sets.empty()) throw Error(path.string(), 0, Message::tr("There is no alignment to score against"));
  for (const ReferenceSet& set : sets)
    requireSameAlphabet(alphabetOf(sets[0].sequences), Message::literal(sets[0].name),
                        alphabetOf(set.sequences), Message::literal(set.name));
  return sets;
}

GroupedSequences groupedBySet(const ReferenceSets& sets) {
  GroupedSequences grouped;
  for (const ReferenceSet& set : sets) {
    grouped.sequences.insert(grouped.sequences.end(), set.sequences.begin(), set.sequences.end());
    grouped.groupOf.resize(grouped.sequences.size(), static_cast<int>(grouped.groups++));
  }
  return grouped;
}

}  // namespace logodds
