#pragma once

#include "core/study/document/study.h"

namespace logodds {

/// Writes the sequences that remain at a maximum identity as FASTA, and their labels as a table beside it.
LibrarySource writeCutLibrary(const LibrarySource& source, double maxPercent, const Path& file,
                              Progress& progress);

}  // namespace logodds
