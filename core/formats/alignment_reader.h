#pragma once

#include <functional>

#include "core/formats/line_reader.h"
#include "core/model/alignment.h"

namespace logodds {

using AlignmentSink = std::function<void(Alignment&&)>;

/// Streams every family of these files and folders, in order, on the calling thread. Each file's format
/// comes from its content: BLOCKS, Stockholm, aligned FASTA, A2M, A3M, Clustal, MSF or PHYLIP. It begins
/// `progress` and counts the files' bytes. No family is empty, and each has a name in valid UTF-8.
void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress);
void forEachAlignment(LineReader& lines, const AlignmentSink& take);

/// The file's one alignment. More than one is an error.
Alignment readAlignment(const Path& path, Progress& progress);

}  // namespace logodds
