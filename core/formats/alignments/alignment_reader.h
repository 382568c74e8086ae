#pragma once

#include <functional>

#include "core/io/line_reader.h"
#include "core/model/alignment.h"

namespace logodds {

using AlignmentSink = std::function<void(Alignment&&)>;

/// Streams every family of these files, folders and archives, in order, on the calling thread. Each file's
/// format comes from its content. It begins `progress` and counts the files' bytes. No family is empty, and
/// each has a name in valid UTF-8, which starts with its subfolder.
void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress);
void forEachAlignment(LineReader& lines, const AlignmentSink& take);

/// The same without insert columns, which hold only lower case and gaps while others hold capitals. Their
/// residues are not aligned to each other.
void forEachAlignedFamily(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress);

/// The file's one alignment. More than one is an error.
Alignment readAlignment(const Path& path, Progress& progress);
Alignment readAlignment(LineReader& lines);

}  // namespace logodds
