#pragma once

#include "core/io/files.h"
#include "core/model/alphabet.h"

namespace logodds {

/// References is a folder with in/ and ref/, for benchmarking multiple alignment.
enum class FileKind { Study, Alignments, Sequences, Matrix, Model, Hits, References };

/// What a dropped file is for, from its first 64 KB; for a folder, from its first file. FASTA is an alignment
/// if it has gaps, or several rows all of one length. Anything else is an Error that names the file.
FileKind kindOfFile(const Path& path);

/// Of the first sequences or rows of a file or folder. Throws UnknownAlphabet if the user has to say; any
/// other fault is left for the file's reader to report.
Alphabet alphabetOfFile(const Path& path, const AlphabetChoice& choice = {});

}  // namespace logodds
