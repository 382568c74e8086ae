#pragma once

#include <optional>

#include "core/formats/alignment_reader.h"

// The parsers behind alignment_reader.h and sequence_reader.h, one file each.
namespace logodds {

enum class SequenceFormat { Fasta, Stockholm, Blocks, Clustal, Msf, Phylip, SwissProt, BareResidues };

/// From the text's start. Anything else is an Error that says what it seems to be.
SequenceFormat sequenceFormatOf(const LineReader& lines);

void readBlocks(LineReader& lines, const AlignmentSink& take);
void readStockholm(LineReader& lines, const AlignmentSink& take);
void readPhylip(LineReader& lines, const AlignmentSink& take);
/// Also A2M, A3M and PIR.
Alignment readAlignedFasta(LineReader& lines);
Alignment readClustal(LineReader& lines);
Alignment readMsf(LineReader& lines);

/// Calls `open` with each record's header and `extend` with each line of its residues.
void scanFasta(LineReader& lines, const std::function<void(std::string_view)>& open,
               const std::function<void(std::string_view)>& extend);

bool hasA3mExtension(const std::string& file);
/// The residues of a line "name residues [count]"; empty for any other line.
std::string_view clustalResidues(std::string_view line);
/// The two numbers of a line that opens a PHYLIP alignment: rows and columns.
std::optional<std::pair<size_t, size_t>> phylipSize(std::string_view line);

}  // namespace logodds
