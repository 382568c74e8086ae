#include "core/formats/sequences/sequence_reader.h"

#include <algorithm>

#include "core/base/decimal.h"
#include "core/formats/label_table.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/records.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/formats/sequences/sequence_table.h"
#include "core/formats/sequences/swissprot.h"
#include "core/io/limits.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Where a sequence came from, which may give it a label.
struct Origin {
  size_t family = 0;  ///< counts the alignments and files
  std::string_view familyName;
  const SwissProtEntry* entry = nullptr;
  std::string_view clan;
};

/// Gathers the sequences of any number of files, in any format.
class SequenceCollector {
 public:
  using Observer = std::function<void(const Sequence&, const Origin&)>;

  using Sink = std::function<void(const Sequence&)>;

  /// With a `sink`, it keeps no more sequences than it needs to tell their alphabet.
  explicit SequenceCollector(const AlphabetChoice& alphabet, Observer observe = {}, Sink sink = {})
      : recogniser_(alphabet),
        isStated_(alphabet.stated.has_value()),
        observe_(std::move(observe)),
        sink_(std::move(sink)) {}

  void read(LineReader& lines) {
    counts_ = {};
    recogniser_.prepare(lines);
    const std::string fileName = lines.place().subfolder + nameOfFile(lines.name());
    const Origin file{++families_, fileName};
    switch (sequenceFormatOf(lines)) {
      case SequenceFormat::Fasta:
        readRecords(lines, file, scanFasta);
        break;
      case SequenceFormat::BareResidues:
        readRecords(lines, file, scanBareResidues);
        break;
      case SequenceFormat::Table:
        readRecords(lines, file, scanSequenceTable);
        break;
      case SequenceFormat::GenPept:
        readRecords(lines, file, scanGenPept);
        break;
      case SequenceFormat::SwissProt:
        forEachSwissProtEntry(lines, [&](SwissProtEntry&& entry) {
          add(lines, entry.sequence, entry.line, {file.family, fileName, &entry});
        });
        break;
      default:
        scanAlignments(lines, [&](Alignment&& family) {
          ++families_;
          for (size_t row = 0; row < family.rowCount(); ++row)
            add(lines, makeSequence(family.rowName(row), family.row(row)), 0,
                {families_, family.name, nullptr, family.clan});
        });
    }
    report(lines);
  }

  /// Makes room for a FASTA file of this size that goes on as it starts. Growing would copy all sequences.
  void expect(std::string_view start, double bytes) {
    const double headers = std::ranges::count(start, '>') * bytes / (start.size() + 1);
    sequences_.reserve(std::min<double>(kMostSequences, 1.25 * headers));
  }

  Sequences take(Progress& progress) {
    if (!alphabet_) settleAlphabet(progress);
    if (alphabet_->isProtein() && dnaFile_ && !isStated_)
      throw Error(dnaFile_->first, dnaFile_->second,
                  Message::tr("this is DNA or RNA, and the rest is protein"));
    recogniser_.report(progress);
    return std::move(sequences_);
  }

 private:
  void settleAlphabet(Progress& progress) {
    alphabet_ = recogniser_.settle(progress);
    for (Sequence& sequence : sequences_) {
      giveAlphabet(sequence, {});
      if (sink_) sink_(sequence);
    }
    if (sink_) sequences_ = {};
  }

  void giveAlphabet(Sequence& sequence, const std::string& file) {
    if (alphabet_->isProtein()) return;
    recogniser_.check(sequence.residues, file, sequence.name);
    respell(sequence.residues, *alphabet_);
    sequence.alphabet = *alphabet_;
  }

  void readRecords(LineReader& lines, const Origin& origin, RecordScanner scan) {
    counts_.gaps = forEachRecord(lines, scan, [&](const Record& record) {
      add(lines, makeSequence(record.header, record.cells), record.line, origin);
    });
  }

  /// Valid until the next call, which reuses its memory.
  Sequence& makeSequence(std::string_view header, std::string_view cells) {
    Sequence& sequence = made_;
    sequence.name = validUtf8(takeWord(header));
    sequence.description = validUtf8(trimmed(header));
    sequence.residues = cells;
    for (char& letter : sequence.residues) letter = upperCase(letter);
    removeGaps(sequence.residues);
    if (sequence.name.empty()) sequence.name = "sequence" + std::to_string(total_ + 1);
    return sequence;
  }

  void add(const LineReader& lines, Sequence& sequence, size_t line, const Origin& origin) {
    const std::string& residues = sequence.residues;
    if (residues.empty()) {
      if (counts_.empty++ == 0) counts_.firstEmpty = excerpt(sequence.name);
      return;
    }
    if (!alphabet_) recogniser_.sample(lines, residues);
    if (looksLikeDna(residues) && counts_.dna++ == 0) counts_.firstDnaLine = line;
    if (residues.size() > kLongestSequence) failLongSequence(lines, sequence.name, line);
    bytes_ += residues.size() + sequence.name.size() + sequence.description.size();
    if (++total_ > kMostStreamedSequences)
      lines.failAt(line, Message::tr("there are more than %1 sequences, the most that is searched")
                             .with(countMessage(kMostStreamedSequences)));
    if (!sink_ && (total_ > kMostSequences || bytes_ > kMostSequenceBytes))
      lines.failAt(line,
                   Message::tr("there are more than %1 sequences or %2 MB of them, the most that is read")
                       .with(countMessage(kMostSequences), countMessage(kMostSequenceBytes / 1'000'000)));
    counts_.rare += contains(residues, "U") || contains(residues, "O") ? 1 : 0;
    ++counts_.kept;
    if (observe_) observe_(sequence, origin);
    if (alphabet_) giveAlphabet(sequence, lines.name());
    if (alphabet_ && sink_) return sink_(sequence);
    sequences_.push_back(sequence);
    if (!alphabet_ && recogniser_.hasEnough()) settleAlphabet(lines.progress());
  }

  void report(const LineReader& lines) {
    if (counts_.kept == 0) lines.failAt(0, Message::tr("there are no sequences in it"));
    const bool isDna = 2 * counts_.dna > counts_.kept;
    if (isDna && !dnaFile_) dnaFile_ = {lines.name(), counts_.firstDnaLine};
    const bool isProtein = recogniser_.seemsProtein();
    if (counts_.dna > 0 && isProtein && !isDna && !isStated_)
      lines.note(Message::tr("sequences that look like DNA but are read as protein: %1, the first at line %2")
                     .with(counts_.dna, counts_.firstDnaLine));
    if (counts_.empty > 0)
      lines.note(Message::tr("sequences without residues skipped: %1, the first being \"%2\"")
                     .with(counts_.empty, counts_.firstEmpty));
    if (counts_.gaps > 0) lines.note(Message::tr("gaps removed: %1").with(countMessage(counts_.gaps)));
    if (counts_.rare > 0 && isProtein)
      lines.note(
          Message::tr("sequences with U or O, which a search scores as C and K: %1").with(counts_.rare));
  }

  /// Of the file in hand.
  struct {
    size_t kept = 0, empty = 0, dna = 0, firstDnaLine = 0, gaps = 0, rare = 0;
    std::string firstEmpty;
  } counts_;
  AlphabetRecogniser recogniser_;
  bool isStated_;
  std::optional<std::pair<std::string, size_t>> dnaFile_;  ///< the first, and its line
  Observer observe_;
  Sink sink_;
  std::optional<Alphabet> alphabet_;
  Sequence made_;
  Sequences sequences_;
  size_t total_ = 0;
  size_t families_ = 0;
  size_t bytes_ = 0;
};

Sequences collectSequences(const Path& path, Progress& progress, const AlphabetChoice& alphabet,
                           SequenceCollector::Observer observe = {}) {
  SequenceCollector collector(alphabet, std::move(observe));
  forEachSequenceFile({path}, Message::tr("Reading sequences"), progress, [&](LineReader& lines) {
    if (!lines.place().isInFolder) collector.expect(lines.start(), storedSize(path));
    collector.read(lines);
  });
  return collector.take(progress);
}

bool hasLabel(const Label& label) {
  return !label.superfamily.empty();
}

Library readWithTable(const Path& path, const Path& labelsPath, Progress& progress,
                      const AlphabetChoice& alphabet) {
  progress.begin(Message::tr("Reading labels"), storedSize(labelsPath));
  LineReader lines(labelsPath, progress);
  const LabelTable table(lines);
  std::vector<Label> labels;
  size_t ambiguous = 0;
  Sequences sequences =
      collectSequences(path, progress, alphabet, [&](const Sequence& sequence, const Origin& origin) {
        const Label* label = table.find(sequence.name);
        if (origin.entry)
          for (const std::string& accession : origin.entry->accessions)
            label = label ? label : table.find(accession);
        // Pfam's list of clans goes by the family in the header.
        if (const Label own = label ? Label() : labelInHeader(sequence); isPfamAccession(own.superfamily))
          label = table.find(own.superfamily);
        ambiguous += label && !hasLabel(*label) ? 1 : 0;
        labels.push_back(label ? *label : Label());
      });
  if (ambiguous > 0)
    lines.note(Message::tr("sequences left without a label because they have several: %1").with(ambiguous));
  if (std::ranges::none_of(labels, hasLabel))
    lines.failAt(0, Message::tr("it labels none of the sequences of %1, whose first is named \"%2\"")
                        .with(path.string(), excerpt(sequences[0].name)));
  return {nameOfFile(path), std::move(sequences), numberLabels(labels)};
}

Library readWithOwnLabels(const Path& path, Progress& progress, const AlphabetChoice& alphabet) {
  std::vector<Label> labels;
  struct Family {
    size_t number, firstSequence;
    Label label;
  };
  std::vector<Family> families;
  Sequences sequences =
      collectSequences(path, progress, alphabet, [&](const Sequence& sequence, const Origin& origin) {
        if (families.empty() || families.back().number != origin.family)
          families.push_back(
              {origin.family, labels.size(), {std::string(origin.familyName), std::string(origin.clan)}});
        if (!origin.entry)
          labels.push_back(labelInHeader(sequence));
        else
          labels.push_back({origin.entry->superfamilies.size() == 1 ? origin.entry->superfamilies[0] : ""});
      });
  if (families.size() > 1 && std::ranges::none_of(labels, hasLabel)) {
    for (size_t at = 0, family = 0; at < labels.size(); ++at) {
      if (family + 1 < families.size() && families[family + 1].firstSequence == at) ++family;
      labels[at] = families[family].label;
    }
  }
  return {nameOfFile(path), std::move(sequences), numberLabels(labels)};
}

}  // namespace

Sequences readSequences(const Path& path, Progress& progress, const AlphabetChoice& alphabet) {
  return collectSequences(path, progress, alphabet);
}

Sequences readSequences(LineReader& lines, const AlphabetChoice& alphabet) {
  SequenceCollector collector(alphabet);
  collector.read(lines);
  return collector.take(lines.progress());
}

Sequence recognisedAgain(const Sequence& sequence, Alphabet expected) {
  if (sequence.alphabet.goesWith(expected) || expected.isProtein()) return sequence;
  Progress progress;
  LineReader lines(sequence.name, '>' + headerOf(sequence) + '\n' + sequence.residues, progress);
  return readSequences(lines, {.expected = expected}).front();
}

void forEachSequence(const Path& path, Progress& progress, const std::function<void(const Sequence&)>& take,
                     const AlphabetChoice& alphabet) {
  SequenceCollector collector(alphabet, {}, take);
  forEachSequenceFile({path}, Message::tr("Reading sequences"), progress,
                      [&](LineReader& lines) { collector.read(lines); });
  collector.take(progress);
}

Library readLibrary(const Path& path, const Path& labelsPath, Progress& progress,
                    const AlphabetChoice& alphabet) {
  Library library = labelsPath.empty() ? readWithOwnLabels(path, progress, alphabet)
                                       : readWithTable(path, labelsPath, progress, alphabet);
  const size_t unlabelled = std::ranges::count(library.labels.superfamilyOf, Labels::kUnknown);
  if (unlabelled > 0 && unlabelled < library.sequences.size())
    progress.note(Message::tr("%1: sequences without a label: %2 of %3")
                      .with(path.string(), unlabelled, library.sequences.size()));
  return library;
}

}  // namespace logodds
