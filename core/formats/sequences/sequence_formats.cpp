#include "core/formats/sequences/sequence_formats.h"

#include <algorithm>

#include "core/formats/alignments/pair_table.h"
#include "core/formats/sequences/cell_reader.h"
#include "core/formats/sequences/sequence_table.h"
#include "core/formats/sequences/swissprot.h"
#include "core/io/folders.h"
#include "core/io/text.h"

namespace logodds {
namespace {

bool hasLine(std::string_view text, bool (*matches)(std::string_view)) {
  while (!text.empty())
    if (matches(trimmed(takeField(text, '\n')))) return true;
  return false;
}

/// Takes lines off `text` up to one that is neither blank nor a comment, and returns that.
std::string_view takeContentLine(std::string_view& text) {
  while (!text.empty())
    if (const auto line = trimmed(takeField(text, '\n'));
        !line.empty() && line[0] != '#' && line[0] != ';' && !line.starts_with("C; "))
      return line;
  return {};
}

/// Of a text that names its format, or has that format's own marks.
std::optional<SequenceFormat> declaredFormatOf(std::string_view start) {
  std::string_view rest = start;
  const std::string_view first = takeContentLine(rest);
  const std::string comments =
      upperCased(first.empty() ? start : start.substr(0, first.data() - start.data()));
  const std::string title = upperCased(first.substr(0, 200));

  if (first.starts_with('>')) return startsBlc(start) ? SequenceFormat::Blc : SequenceFormat::Fasta;
  if (contains(comments, "#NEXUS")) return SequenceFormat::Nexus;
  if (hasLine(comments, [](std::string_view line) { return firstWord(line) == "#MEGA"; }))
    return SequenceFormat::Mega;
  if (contains(comments, "STOCKHOLM") || contains(comments, "#=G")) return SequenceFormat::Stockholm;
  if (phylipSize(first)) return SequenceFormat::Phylip;
  if (title.starts_with("CLUSTAL") && !contains(title, "MSF")) return SequenceFormat::Clustal;
  if (hasLine(start, [](std::string_view line) { return firstWord(line) == "BL"; }) &&
      hasLine(start, [](std::string_view line) { return contains(line, ")"); }))
    return SequenceFormat::Blocks;
  if (hasLine(start, startsSwissProtEntry)) return SequenceFormat::SwissProt;
  if (hasLine(start, startsGenPeptEntry)) return SequenceFormat::GenPept;
  if (hasLine(start, [](std::string_view line) { return contains(line, "MSF:"); }))
    return SequenceFormat::Msf;
  return std::nullopt;
}

/// Whether long words of one case and of gaps make up much of the text, as they do not of prose or a tree.
bool showsResidues(std::string_view text) {
  constexpr size_t kShortestWord = 8;
  size_t all = 0, residues = 0;
  while (!text.empty()) {
    for (std::string_view line = takeField(text, '\n'); !line.empty();) {
      const std::string_view word = line.substr(0, line.find_first_of(" \t,;\""));
      line.remove_prefix(std::min(line.size(), word.size() + 1));
      const size_t letters = countWhere(word, isLetter);
      const size_t marks =
          countWhere(word, [](char mark) { return mark == '-' || mark == '.' || mark == '*'; });
      const bool isSpelling = word.size() < 20 && word != upperCased(word);
      all += word.size();
      if (word.size() >= kShortestWord && letters > 0 && letters + marks == word.size() && !isSpelling)
        residues += word.size();
    }
  }
  return 3 * residues > all;
}

bool hasSequenceExtension(const std::string& file) {
  return isAmong(
      extensionOfFile(file),
      "FA FAS FASTA FAA AFA MFA FST PEP A2M A3M ALN CLW CLUSTAL STO STK STH STOCKHOLM SEED MSF PHY "
      "PHYLIP PIR ALI BLC");
}

}  // namespace

void refuseCompanionFile(const LineReader& lines) {
  if (!lines.place().isInFolder || hasSequenceExtension(lines.name())) return;
  if (isDocumentation(lines.name()) || !(declaredFormatOf(lines.start()) || showsResidues(lines.start())))
    lines.refuseAt(0, Message::tr("there are no sequences in it"));
}

void forEachSequenceFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                         const std::function<void(LineReader&)>& read) {
  forEachFile(
      paths, stage, progress,
      [&](LineReader& lines) {
        refuseCompanionFile(lines);
        read(lines);
      },
      [](const std::string& file) { return !hasSequenceExtension(file); });
}

bool closesRecord(LineReader& lines, std::string_view line) {
  if (!line.starts_with("//")) return false;
  line.remove_prefix(2);
  const bool isJoined = line.starts_with('#') || line.starts_with("ID ") || line.starts_with("LOCUS ") ||
                        line.starts_with("\xEF\xBB\xBF");
  if (isJoined) lines.putBack(line);
  return isJoined || line.empty();
}

SequenceFormat sequenceFormatOf(const LineReader& lines) {
  const std::string_view start = lines.start();
  const size_t firstByte = start.find_first_not_of(" \t\n");
  if (firstByte == std::string_view::npos) lines.refuseAt(0, Message::tr("the file is empty"));
  if (const auto declared = declaredFormatOf(start)) return *declared;
  if (startsBlc(start)) return SequenceFormat::Blc;
  if (startsPairTable(start)) return SequenceFormat::PairTable;
  if (startsSequenceTable(lines)) return SequenceFormat::Table;
  if (hasLine(start, [](std::string_view line) { return line.starts_with('>'); }))
    return SequenceFormat::Fasta;
  if (!fromThreeLetterCodes(start).empty()) return SequenceFormat::BareResidues;

  std::string_view rest = start;
  const std::string_view first = takeContentLine(rest);
  const std::string title = upperCased(first.substr(0, 200));
  const size_t second = clustalResidues(takeContentLine(rest)).size();
  const bool hasNamedRows =
      second > 0 && (contains(title, "ALIGNMENT") || clustalResidues(first).size() == second ||
                     clustalResidues(takeContentLine(rest)).size() == second);
  // Bare residues may start with a position or a group of ten, but not with a name.
  const std::string_view opening = firstWord(first);
  const bool isNamed = hasNamedRows && !parseCount(opening) && opening.size() != second;
  if (!isNamed && isBareResidues(start)) return SequenceFormat::BareResidues;
  if (hasNamedRows) return SequenceFormat::Clustal;

  const std::string_view shown = first.empty() ? start.substr(firstByte) : first;
  lines.refuseAt(
      1 + std::count(start.data(), shown.data(), '\n'),
      Message::tr("\"%1\" starts none of the formats that are read: FASTA, Stockholm, BLOCKS, Clustal, "
                  "MSF, PHYLIP, NEXUS, MEGA, BLC, Swiss-Prot, GenPept and tables")
          .with(excerpt(shown)));
}

}  // namespace logodds
