#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/model/alignment.h"

// Plain writers of the formats that the product only reads.
namespace logodds::test {

enum class AlignmentFormat { Fasta, Stockholm, Clustal, Msf, PhylipInterleaved, PhylipSequential, Blocks };

inline constexpr AlignmentFormat kAlignmentFormats[] = {
    AlignmentFormat::Fasta, AlignmentFormat::Stockholm,         AlignmentFormat::Clustal,
    AlignmentFormat::Msf,   AlignmentFormat::PhylipInterleaved, AlignmentFormat::PhylipSequential,
    AlignmentFormat::Blocks};

/// With `wrap` cells a line, except in BLOCKS, which has no wrapping.
std::string alignmentText(const Alignment& family, AlignmentFormat format, size_t wrap);

std::string gzipped(std::string_view bytes);
/// Paths and their bytes in a libarchive format ("zip", "gnutar", or "raw" for one file as it is), under one
/// of its filters ("xz") if there is one.
std::string archived(const std::vector<std::pair<std::string, std::string>>& files, const char* format,
                     const char* filter = nullptr);

/// The notes, one a line.
std::string notesOf(const Progress& progress);

}  // namespace logodds::test
