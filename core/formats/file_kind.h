#pragma once

#include "core/io/files.h"

namespace logodds {

/// References is a folder with in/ and ref/, for benchmarking multiple alignment.
enum class FileKind { Study, Alignments, Sequences, Matrix, Hits, References };

/// What a dropped file is for, from its first 64 KB; for a folder, from its first file. FASTA is an alignment
/// if it has gaps, or several rows all of one length. Anything else is an Error that names the file.
FileKind kindOfFile(const Path& path);

}  // namespace logodds
