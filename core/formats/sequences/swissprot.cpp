#include "core/formats/sequences/swissprot.h"

#include "core/formats/sequences/sequence_formats.h"
#include "core/io/text.h"

namespace logodds {
namespace {

void appendWords(std::string& text, std::string_view words) {
  if (!text.empty()) text += ' ';
  text += words;
}

std::string withoutEvidence(std::string_view text) {
  std::string kept;
  for (size_t open = 0; (open = text.find("{ECO:")) != std::string_view::npos;) {
    kept += trimmed(text.substr(0, open)).empty() ? "" : text.substr(0, open - (text[open - 1] == ' '));
    text.remove_prefix(open);
    takeField(text, '}');
  }
  return kept += text;
}

/// One entry's lines, taken one at a time.
class EntryParser {
 public:
  EntryParser(LineReader& reader, std::string_view idLine) : reader_(reader) {
    entry_.line = reader.lineNumber();
    entry_.sequence.name = validUtf8(firstWord(idLine.substr(2)));
  }

  void read(std::string_view line) {
    if (statedLength_ && !startsSwissProtEntry(line)) return readResidues(line);
    const std::string_view code = line.substr(0, 2);
    if (code == "ID") reader_.fail(Message::tr("entry %1 does not end with //").with(entry_.sequence.name));
    if (line.size() < 2 || isBlank(line[0]) || (line.size() > 2 && !isBlank(line[2])))
      reader_.fail(Message::tr("a Swiss-Prot line starts with a code of two letters, unlike \"%1\"")
                       .with(excerpt(line)));
    const std::string_view rest = trimmed(line.substr(2));
    if (code == "DR") return readCrossReference(rest);
    if (code == "CC") return readComment(rest);
    if (code == "KW") return appendWords(entry_.text, rest);
    if (code == "DE") return readDescription(rest);
    if (code == "AC") return readAccessions(rest);
    if (code == "RN") entry_.references.emplace_back();
    if (code == "RX") readPaperIds(rest, reference().id);
    if (code == "RT") appendWords(reference().title, rest);
    if (code == "SQ") readLength(rest);
  }

  SwissProtEntry finish() {
    Sequence& sequence = entry_.sequence;
    if (!statedLength_) reader_.fail(Message::tr("entry %1 ends without a sequence").with(sequence.name));
    if (sequence.residues.size() != *statedLength_)
      reader_.fail(Message::tr("entry %1 has %2 residues, but its SQ line says %3")
                       .with(sequence.name, sequence.residues.size(), *statedLength_));
    entry_.text = withoutEvidence(entry_.text);
    sequence.description = validUtf8(withoutEvidence(sequence.description));
    if (sequence.description.ends_with('.') || sequence.description.ends_with(';'))
      sequence.description.pop_back();
    return std::move(entry_);
  }

 private:
  SwissProtReference& reference() {
    if (entry_.references.empty())
      reader_.fail(Message::tr("this line belongs to a reference, but no RN line is above it"));
    return entry_.references.back();
  }

  void readAccessions(std::string_view rest) {
    while (!rest.empty()) entry_.accessions.emplace_back(trimmed(takeField(rest, ';')));
  }

  // Since 2008 a line is "RecName: Full=value;", "Short=value;" or "Flags: value;". Older ones are prose.
  void readDescription(std::string_view rest) {
    const std::string_view label = firstWord(rest);
    structured_ = structured_ || label.ends_with("Name:");
    if (structured_ && label.ends_with(':')) takeWord(rest);
    if (structured_ && contains(rest, "=")) takeField(rest, '=');
    appendWords(entry_.text, trimmed(rest));
    if (!structured_ || entry_.sequence.description.empty())
      appendWords(entry_.sequence.description, trimmed(rest));
  }

  void readComment(std::string_view rest) {
    if (rest.starts_with("-----")) {
      inLicence_ = !inLicence_;
    } else if (!inLicence_) {
      appendWords(entry_.text, rest);
    }
  }

  void readCrossReference(std::string_view rest) {
    if (takeField(rest, ';') == "SUPFAM")
      entry_.superfamilies.push_back(validUtf8(trimmed(takeField(rest, ';'))));
  }

  // "MEDLINE=1; PubMed=2; DOI=3;" or, until 2000, "MEDLINE; 1."
  void readPaperIds(std::string_view rest, PaperId& id) const {
    while (!rest.empty()) {
      std::string_view value = trimmed(takeField(rest, ';'));
      const std::string_view database = takeField(value, '=');
      if (database != "PubMed" && database != "MEDLINE") continue;
      if (value.empty()) value = trimmed(takeField(rest, '.'));
      (database == "PubMed" ? id.pubmed : id.medline) = paperNumber(value, reader_, reader_.lineNumber());
    }
  }

  void readLength(std::string_view rest) {
    takeWord(rest);
    statedLength_ = parseCount(takeWord(rest));
    if (statedLength_.value_or(0) == 0)
      reader_.fail(Message::tr("the SQ line does not give the sequence's length"));
  }

  void readResidues(std::string_view line) {
    for (const char letter : line) {
      if (isLetter(letter)) {
        entry_.sequence.residues += upperCase(letter);
      } else if (!isBlank(letter)) {
        reader_.fail(Message::tr("\"%1\" is not a line of residues").with(excerpt(trimmed(line))));
      }
    }
  }

  LineReader& reader_;
  SwissProtEntry entry_;
  std::optional<size_t> statedLength_;
  bool structured_ = false;
  bool inLicence_ = false;
};

}  // namespace

uint32_t paperNumber(std::string_view digits, const LineReader& reader, size_t line) {
  const size_t number = parseCount(digits).value_or(0);
  if (number == 0 || number > UINT32_MAX)
    reader.failAt(line, Message::tr("\"%1\" is not a PubMed or MEDLINE id").with(excerpt(digits)));
  return static_cast<uint32_t>(number);
}

bool startsSwissProtEntry(std::string_view line) {
  return line.starts_with("ID") && trimmed(line).ends_with("AA.") && isBlank(line[2]);
}

void forEachSwissProtEntry(LineReader& reader, const std::function<void(SwissProtEntry&&)>& take) {
  for (std::string_view line; reader.nextFilled(line);) {
    if (!startsSwissProtEntry(line))
      reader.fail(
          Message::tr("a Swiss-Prot entry starts with an ID line, unlike \"%1\"").with(excerpt(line)));
    EntryParser parser(reader, line);
    while (reader.nextFilled(line) && !closesRecord(reader, line)) parser.read(line);
    take(parser.finish());
  }
}

}  // namespace logodds
