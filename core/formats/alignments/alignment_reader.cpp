#include "core/formats/alignments/alignment_reader.h"

#include "core/base/decimal.h"
#include "core/formats/sequences/records.h"
#include "core/formats/sequences/sequence_table.h"
#include "core/io/text.h"

namespace logodds {
namespace {

void readAnyAlignments(LineReader& lines, const AlignmentSink& take) {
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
    case SequenceFormat::Table:
      return take(readRecordsAsRows(lines, scanSequenceTable));
    case SequenceFormat::SwissProt:
      lines.refuseAt(0, Message::tr("these are Swiss-Prot entries, not an alignment; align them first"));
    case SequenceFormat::GenPept:
      lines.refuseAt(0, Message::tr("these are GenPept entries, not an alignment; align them first"));
  }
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

  Alignment matched;
  matched.name = family.name;
  matched.folderLength = family.folderLength;
  matched.clan = family.clan;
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

void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress) {
  forEachSequenceFile(paths, Message::tr("Reading alignments"), progress,
                      [&](LineReader& lines) { forEachAlignment(lines, take); });
}

void forEachAlignment(LineReader& lines, const AlignmentSink& take) {
  readAnyAlignments(lines, [&](Alignment&& family) {
    family.name.insert(0, lines.place().subfolder);
    family.folderLength = lines.place().subfolder.size();
    take(std::move(family));
  });
}

void forEachAlignedFamily(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress) {
  size_t inserts = 0;
  const auto takeMatched = [&](Alignment&& family) {
    inserts += dropInsertColumns(family);
    take(std::move(family));
  };
  forEachAlignment(paths, takeMatched, progress);
  if (inserts > 0)
    progress.note(Message::tr("Insert columns, which hold only lower case and gaps, left out: %1.")
                      .with(countMessage(inserts)));
}

Alignment readAlignment(const Path& path, Progress& progress) {
  std::optional<Alignment> only;
  forEachAlignment({path}, keepingOne(only, path.string()), progress);
  return std::move(*only);
}

Alignment readAlignment(LineReader& lines) {
  std::optional<Alignment> only;
  forEachAlignment(lines, keepingOne(only, lines.name()));
  return std::move(*only);
}

}  // namespace logodds
