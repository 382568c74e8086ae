#pragma once

#include <optional>

#include "core/formats/alignments/alignment_reader.h"

// The parsers behind alignment_reader.h and sequence_reader.h, one file each.
namespace logodds {

enum class SequenceFormat {
  Fasta,
  Stockholm,
  Blocks,
  Clustal,
  Msf,
  Phylip,
  Nexus,
  Mega,
  Blc,
  SwissProt,
  GenPept,
  PairTable,
  Table,
  BareResidues
};

/// From the text's start. Anything else is a ForeignFile that says what it seems to be.
SequenceFormat sequenceFormatOf(const LineReader& lines);

/// forEachFile() for sequences and alignments: the trees, READMEs and other files in a folder are skipped.
/// One that is named or starts like an alignment never is.
void forEachSequenceFile(const std::vector<Path>& paths, const Message& stage, Progress& progress,
                         const std::function<void(LineReader&)>& read);
/// Throws ForeignFile for such another file.
void refuseCompanionFile(const LineReader& lines);

/// Every family of a file, as yet of no alphabet. With `lettersFollow`, pairs need no letters of their own.
void scanAlignments(LineReader& lines, const AlignmentSink& take, bool lettersFollow = false);
void readBlocks(LineReader& lines, const AlignmentSink& take);
void readStockholm(LineReader& lines, const AlignmentSink& take);
void readPhylip(LineReader& lines, const AlignmentSink& take);
void readNexus(LineReader& lines, const AlignmentSink& take);
/// Also A2M, A3M and PIR.
void readAlignedFasta(LineReader& lines, const AlignmentSink& take);
Alignment readClustal(LineReader& lines);
Alignment readMsf(LineReader& lines);
Alignment readMega(LineReader& lines);
Alignment readBlc(LineReader& lines);
Alignment readBareRows(LineReader& lines);

/// Takes records that need not be aligned, each piece with the number of its line.
struct RecordSink {
  std::function<void(std::string_view, size_t)> open;    ///< with the header
  std::function<void(std::string_view, size_t)> extend;  ///< with residues as they are written
  std::function<void()> endAlignment = [] {};
};

void scanFasta(LineReader& lines, const RecordSink& sink);
void scanGenPept(LineReader& lines, const RecordSink& sink);
/// One sequence, wrapped or not, or one for each line or paragraph.
void scanBareResidues(LineReader& lines, const RecordSink& sink);

bool startsBlc(std::string_view text);
bool startsGenPeptEntry(std::string_view line);
bool isBareResidues(std::string_view text);
bool hasA3mExtension(const std::string& file);
/// Whether the last line read is "//". The start of a file that was joined on to it is put back.
bool closesRecord(LineReader& lines, std::string_view line);
/// The residues of a line "name residues [count]"; empty for any other line.
std::string_view clustalResidues(std::string_view line);
/// The two numbers of a line that opens a PHYLIP alignment: rows and columns.
std::optional<std::pair<size_t, size_t>> phylipSize(std::string_view line);

}  // namespace logodds
