#include <algorithm>

#include "core/formats/alignments/row_collector.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr std::string_view kConsensusEnding = "_consensus";

/// HH-suite names its rows of structure and its consensus so. A protein may have such a name too.
bool isNamedLikeAnnotation(std::string_view name) {
  return (name.size() > 3 && name[2] == '_' && isAmong(name.substr(0, 2), "ss sa aa")) ||
         name.ends_with(kConsensusEnding);
}

/// Whether the line after ">P1;name" is PIR's title. A FASTA name may start that way too, as in ">F1;size=9",
/// but then residues follow: a full line of them, or any number in a file without PIR's closing stops.
bool isPirTitle(std::string_view line, bool hasStops) {
  constexpr size_t kFullLine = 30;
  const auto isCell = [](char cell) { return isLetter(cell) || contains("-.*", {&cell, 1}); };
  if (line.starts_with('>')) return false;
  return line.empty() || !std::ranges::all_of(line, isCell) ||
         (hasStops && line.size() < kFullLine && !line.ends_with('*'));
}

/// Whether its words are not in capitals, nor in groups of one size, as residues are.
bool isProse(std::string_view line) {
  if (line == upperCased(line) || !fromThreeLetterCodes(line).empty()) return false;
  size_t group = 0;
  for (std::string_view word; !(word = takeWord(line)).empty();) {
    if (parseCount(word)) continue;
    if (group == 0) group = word.size();
    if (group > 12) return false;
    if (word.size() > group || (word.size() < group && std::ranges::any_of(line, isLetter))) return true;
  }
  return false;
}

/// What BioMart and scripts write for want of a sequence. A phrase has a B, O or U, as proteins hardly do.
bool isPlaceholder(std::string_view line) {
  if (line.size() < 8 && isAmong(line, "NA N/A n/a None NONE none NULL null nan NaN missing Missing Error"))
    return true;
  const auto isRare = [](char byte) {
    const char lower = static_cast<char>(byte | 32);
    return (lower == 'b') + (lower == 'o') + (lower == 'u');  // as a sum, it is vectorised
  };
  if (line.size() > 100 || countWhere(line, isRare) == 0) return false;
  if (isProse(line)) return true;
  std::string letters = upperCased(line);
  std::erase_if(letters, [](char byte) { return !isLetter(byte); });
  for (std::string_view phrases =
           "AVAILABLE NOTFOUND NOSEQUENCE NOPROTEIN NOPEPTIDE NOCODING NOTRANSLATION "
           "NOTAPPLICABLE ANNOTATED OBSOLETE UNKNOWN";
       !phrases.empty();)
    if (contains(letters, takeWord(phrases))) return true;
  return false;
}

class FastaScanner {
 public:
  FastaScanner(LineReader& lines, const RecordSink& sink)
      : lines_(lines),
        sink_(sink),
        hasStops_(contains(lines.start(), "*")),
        isOfHhSuite_(hasA3mExtension(lines.name())) {}

  void scan() {
    for (std::string_view line; lines_.next(line);) {
      line = trimmed(line);
      if (line.empty() || isComment(line)) continue;
      if (line[0] == 0) {
        endAlignment();
        lines_.putBack(line.substr(1));
      } else if (line[0] == '>') {
        readHeader(trimmed(line.substr(1)));
      } else {
        readResidues(line);
      }
    }
    close({});
    report();
  }

 private:
  /// A record is opened once its first line shows that it has a sequence, or its last that it is no
  /// annotation.
  enum class State { BeforeHeader, Unopened, Open, Doubtful, Skipped };

  [[nodiscard]] bool isComment(std::string_view line) const {
    const bool isFirst = state_ == State::BeforeHeader;
    return line[0] == ';' || (isFirst && line[0] == '#') ||
           ((isFirst || isPir_) && (line.starts_with("C;") || line.starts_with("R;")));
  }

  [[nodiscard]] bool isOfProteins() const { return lines_.alphabet.letters.empty(); }

  void takeAlphabetTag() {
    const size_t tag = header_.ends_with(']') ? header_.rfind(kAlphabetTag) : std::string::npos;
    if (tag == std::string::npos) return;
    const std::string_view text = std::string_view(header_).substr(tag + kAlphabetTag.size());
    try {
      const Alphabet alphabet = Alphabet::named(text.substr(0, text.size() - 1));
      lines_.alphabet.declared = alphabet.definition();
      if (isOfProteins() && !alphabet.isProtein()) lines_.alphabet.letters = alphabet.letters();
    } catch (const UsageError& error) {
      lines_.fail(error.message());
    }
    header_.erase(tag);
  }

  void endAlignment() {
    close({});
    sink_.endAlignment();
    state_ = State::BeforeHeader;
    firstName_.reset();
  }

  void readHeader(std::string_view header) {
    close(header);
    header_ = header;
    takeAlphabetTag();
    headerLine_ = lines_.lineNumber();
    state_ = isNamedLikeAnnotation(takeWord(header)) && isOfProteins() ? State::Doubtful : State::Unopened;
    if (header.starts_with(lines_.alphabet.letters.ends_with("RYSWKMBDHVN") ? " mol:protein" : " mol:na")) {
      state_ = State::Skipped;
      ++(header.starts_with(" mol:na") ? nucleicAcids_ : proteins_);
    }
    isPir_ = false;
    if (std::string_view title;
        (header_.starts_with("P1;") || header_.starts_with("F1;")) && lines_.next(title)) {
      isPir_ = isPirTitle(title, hasStops_);
      if (isPir_)
        header_.erase(0, 3);
      else
        lines_.putBack();
    }
  }

  void readResidues(std::string_view line) {
    if (state_ == State::BeforeHeader)
      lines_.refuseAt(lines_.lineNumber(),
                      Message::tr("\"%1\" comes before the first header; remove it, or start it with > or ;")
                          .with(excerpt(line)));
    // Another file or alignment may follow without a line break.
    if (line.find('>') != std::string_view::npos || line.ends_with('\0')) {
      std::string_view residues = line.substr(0, line.find_first_of({">\0", 2}));
      if (residues.size() > 3 && residues.ends_with("\xEF\xBB\xBF")) residues.remove_suffix(3);
      lines_.putBack(line.substr(residues.size()));
      line = residues;
    }
    if (state_ == State::Unopened && isPlaceholder(line)) {
      if (placeholders_++ == 0) firstPlaceholder_ = excerpt(line);
      state_ = State::Skipped;
    }
    if (state_ == State::Unopened) open();
    if (state_ == State::Doubtful) checkFamilySize(lines_, 0, (held_ += line).size());
    if (state_ != State::Open) return;
    if (isPir_ && contains(line, "/")) {  // MODELLER's chain break
      std::string mended(line);
      std::ranges::replace(mended, '/', '-');
      return sink_.extend(mended, lines_.lineNumber());
    }
    sink_.extend(line, lines_.lineNumber());
  }

  void open() {
    if (!firstName_) firstName_ = firstWord(header_);
    sink_.open(header_, headerLine_);
    state_ = State::Open;
  }

  void close(std::string_view nextHeader) {
    if (state_ == State::Unopened) open();
    if (state_ != State::Doubtful) return;
    if (isAnnotation(firstWord(nextHeader))) {
      ++annotations_;
      isOfHhSuite_ = true;
    } else {
      open();
      sink_.extend(held_, headerLine_ + 1);
    }
    held_.clear();
    state_ = State::Skipped;
  }

  /// HH-suite's rows have its own names, hold states and not residues, or come before its first sequence.
  [[nodiscard]] bool isAnnotation(std::string_view nextName) const {
    std::string_view name = firstWord(header_);
    const bool leads = !firstName_ && !nextName.empty();
    if (name.ends_with(kConsensusEnding)) {
      name.remove_suffix(kConsensusEnding.size());
      return (leads && (isOfHhSuite_ || name.empty() || name == nextName)) ||
             (isOfHhSuite_ && name == firstName_);
    }
    const auto holdsOnly = [&](const char* states) {
      return upperCased(held_).find_first_not_of(states) == std::string::npos;
    };
    return isAmong(name.substr(3), "pred conf dssp psipred stride") ||
           (name[0] == 's' &&
            holdsOnly(name[1] == 's' ? "HECGIBSTL0123456789-.~ " : "ABCDEF0123456789-.~ ")) ||
           (leads && (isOfHhSuite_ || nextName.starts_with("ss_pred") || nextName.starts_with("ss_dssp")));
  }

  void report() const {
    if (nucleicAcids_ > 0 && !firstName_)
      lines_.failAt(0, Message::tr("it has only nucleic acids (mol:na), which are read with --alphabet dna"));
    if (proteins_ > 0) lines_.note(Message::tr("proteins (mol:protein) skipped: %1").with(proteins_));
    if (annotations_ > 0)
      lines_.note(Message::tr("HH-suite's rows of structure or consensus skipped: %1").with(annotations_));
    if (nucleicAcids_ > 0) lines_.note(Message::tr("nucleic acids (mol:na) skipped: %1").with(nucleicAcids_));
    if (placeholders_ > 0)
      lines_.note(Message::tr("placeholder records skipped: %1, the first saying \"%2\"")
                      .with(placeholders_, firstPlaceholder_));
  }

  LineReader& lines_;
  const RecordSink& sink_;
  bool hasStops_;
  bool isOfHhSuite_;
  bool isPir_ = false;
  State state_ = State::BeforeHeader;
  std::string header_, held_, firstPlaceholder_;
  std::optional<std::string> firstName_;
  size_t headerLine_ = 0, annotations_ = 0, nucleicAcids_ = 0, proteins_ = 0, placeholders_ = 0;
};

}  // namespace

void scanFasta(LineReader& lines, const RecordSink& sink) {
  FastaScanner(lines, sink).scan();
}

}  // namespace logodds
