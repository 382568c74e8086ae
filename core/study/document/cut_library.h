#pragma once

#include "core/study/document/study.h"

namespace logodds {

/// Writes the sequences that remain at a maximum identity as FASTA, and their labels as a table beside it.
/// `alphabet` takes the place of the source's.
LibrarySource writeCutLibrary(const LibrarySource& source, double maxPercent, const Path& file,
                              Progress& progress, const std::optional<AlphabetChoice>& alphabet = {});

}  // namespace logodds
