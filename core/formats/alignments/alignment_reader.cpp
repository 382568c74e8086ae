#include "core/formats/alignments/alignment_reader.h"

#include "core/base/decimal.h"
#include "core/formats/alignments/letter_track.h"
#include "core/formats/alignments/pair_table.h"
#include "core/formats/example.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/records.h"
#include "core/formats/sequences/sequence_table.h"
#include "core/io/text.h"

namespace logodds {
namespace {

void readAnyAlignments(LineReader& lines, const AlignmentSink& take, bool lettersFollow) {
  switch (sequenceFormatOf(lines)) {
    case SequenceFormat::Blocks:
      return readBlocks(lines, take);
    case SequenceFormat::Stockholm:
      return readStockholm(lines, take);
    case SequenceFormat::Phylip:
      return readPhylip(lines, take);
    case SequenceFormat::Nexus:
      return readNexus(lines, take);
    case SequenceFormat::Fasta:
      return readAlignedFasta(lines, take);
    case SequenceFormat::Clustal:
      return take(readClustal(lines));
    case SequenceFormat::Msf:
      return take(readMsf(lines));
    case SequenceFormat::Mega:
      return take(readMega(lines));
    case SequenceFormat::Blc:
      return take(readBlc(lines));
    case SequenceFormat::BareResidues:
      return take(readBareRows(lines));
    case SequenceFormat::PairTable:
      return readPairTable(lines, take, lettersFollow);
    case SequenceFormat::Table:
      return take(readRecordsAsRows(lines, scanSequenceTable));
    case SequenceFormat::SwissProt:
      lines.refuseAt(0, Message::tr("these are Swiss-Prot entries, not an alignment; align them first"));
    case SequenceFormat::GenPept:
      lines.refuseAt(0, Message::tr("these are GenPept entries, not an alignment; align them first"));
  }
}

/// Holds the first families back until they show their alphabet, and gives it to all.
class AlphabetGate {
 public:
  AlphabetGate(const AlphabetChoice& choice, const AlignmentSink& take, Progress& progress)
      : recogniser_(choice), isStated_(choice.stated.has_value()), take_(take), progress_(progress) {}

  void read(LineReader& lines) {
    recogniser_.prepare(lines);
    scanAlignments(lines, [&](Alignment&& family) {
      if (alphabet_) return pass(std::move(family), lines.name());
      // The rows of a family are too alike for more of them to add evidence.
      recogniser_.sample(lines, family.row(0));
      recogniser_.sample(lines, family.row(family.rowCount() / 2));
      heldCells_ += family.cells().size();
      held_.emplace_back(std::move(family), lines.name());
      constexpr size_t kMostHeldCells = 1 << 20;
      if (recogniser_.hasEnough() || heldCells_ > kMostHeldCells) release();
    });
  }

  void finish() {
    if (!held_.empty()) release();
    recogniser_.report(progress_);
  }

 private:
  void release() {
    alphabet_ = recogniser_.settle(progress_);
    for (auto& [family, file] : held_) {
      progress_.check();
      pass(std::move(family), file);
    }
    held_.clear();
  }

  void pass(Alignment&& family, const std::string& file) {
    if (alphabet_->isProtein() && !isStated_ && looksLikeDna(family.cells()))
      throw Error(file, 0,
                  Message::tr("\"%1\" is DNA or RNA, and the rest is protein").with(excerpt(family.name)));
    recogniser_.check(family.cells(), file, family.name);
    family.alphabet = *alphabet_;
    take_(std::move(family));
  }

  AlphabetRecogniser recogniser_;
  bool isStated_;
  const AlignmentSink& take_;
  Progress& progress_;
  std::optional<Alphabet> alphabet_;
  std::vector<std::pair<Alignment, std::string>> held_;  ///< each with its file
  size_t heldCells_ = 0;
};

Alignment withoutUnpairedColumns(const Alignment& pair) {
  std::array<std::string, 2> rows;
  for (size_t column = 0; column < pair.width(); ++column) {
    const char first = pair.row(0)[column], second = pair.row(1)[column];
    if (first == '-' || second == '-' || first >= 'a') continue;
    rows[0] += first;
    rows[1] += second;
  }
  Alignment paired = pair.withoutRows();
  for (size_t row = 0; row < rows.size() && !rows[row].empty(); ++row)
    paired.addRow(pair.rowName(row), rows[row]);
  return paired;
}

/// Returns how many it dropped.
size_t dropInsertColumns(Alignment& family) {
  if (countWhere(family.cells(), [](char cell) { return cell >= 'a'; }) == 0) return 0;
  constexpr char kLower = 1, kCapital = 2;
  std::string cases(family.width(), 0);
  for (size_t row = 0; row < family.rowCount(); ++row) {
    const std::string_view cells = family.row(row);
    for (size_t at = 0; at < cells.size(); ++at)
      cases[at] = static_cast<char>(cases[at] | (cells[at] >= 'a'   ? kLower
                                                 : cells[at] >= 'A' ? kCapital
                                                                    : 0));
  }
  const size_t inserts = std::ranges::count(cases, kLower);
  if (inserts == 0 || !contains(cases, {&kCapital, 1})) return 0;

  Alignment matched = family.withoutRows();
  matched.hadInsertColumns = true;
  matched.reserve(family.rowCount(), family.width() - inserts);
  std::string kept;
  for (size_t row = 0; row < family.rowCount(); ++row) {
    const std::string_view cells = family.row(row);
    kept.clear();
    for (size_t at = 0; at < cells.size(); ++at)
      if (cases[at] != kLower) kept += cells[at];
    matched.addRow(family.rowName(row), kept);
  }
  family = std::move(matched);
  return inserts;
}

AlignmentSink keepingOne(std::optional<Alignment>& only, const std::string& file) {
  return [&only, file](Alignment&& alignment) {
    if (only) throw Error(file, 0, Message::tr("there are several alignments in it, where one is needed"));
    only = std::move(alignment);
  };
}

}  // namespace

void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress,
                      const AlphabetChoice& alphabet) {
  AlphabetGate gate(alphabet, take, progress);
  forEachSequenceFile(paths, Message::tr("Reading alignments"), progress,
                      [&](LineReader& lines) { gate.read(lines); });
  gate.finish();
}

void forEachAlignment(LineReader& lines, const AlignmentSink& take, const AlphabetChoice& alphabet) {
  AlphabetGate gate(alphabet, take, lines.progress());
  gate.read(lines);
  gate.finish();
}

void scanAlignments(LineReader& lines, const AlignmentSink& take, bool lettersFollow) {
  const auto takeNamed = [&](Alignment&& family) {
    family.name.insert(0, lines.place().subfolder);
    family.folderLength = lines.place().subfolder.size();
    take(std::move(family));
  };
  readAnyAlignments(lines, takeNamed, lettersFollow);
}

void forEachAlignedFamily(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress,
                          const FamilyLetters& letters) {
  size_t inserts = 0;
  const auto takeMatched = [&](Alignment&& family) {
    if (!family.isFromPairTable)
      inserts += dropInsertColumns(family);
    else if (family.rowCount() == 2)
      family = withoutUnpairedColumns(family);
    if (family.rowCount() > 0) take(std::move(family));
  };
  if (letters.track.empty()) {
    forEachAlignment(paths, takeMatched, progress, letters.alphabet);
  } else {
    Progress reading(progress, 0);
    LetterTrack track(letters.track, letters.alphabet, reading);
    const auto takeTranslated = [&](Alignment&& family) {
      track.translate(family);
      takeMatched(std::move(family));
    };
    forEachSequenceFile(paths, Message::tr("Reading alignments"), progress,
                        [&](LineReader& lines) { scanAlignments(lines, takeTranslated, true); });
    track.report(progress);
  }
  // Nobody has to check the built-in example for what it lost.
  if (inserts > 0 && paths != std::vector<Path>{kExampleAlignments})
    progress.note(Message::tr("Insert columns, which hold only lower case and gaps, left out: %1.")
                      .with(countMessage(inserts)));
}

Alignment readAlignment(const Path& path, Progress& progress, const AlphabetChoice& alphabet) {
  std::optional<Alignment> only;
  forEachAlignment({path}, keepingOne(only, path.string()), progress, alphabet);
  return std::move(*only);
}

Alignment readAlignment(LineReader& lines, const AlphabetChoice& alphabet) {
  std::optional<Alignment> only;
  forEachAlignment(lines, keepingOne(only, lines.name()), alphabet);
  return std::move(*only);
}

}  // namespace logodds
