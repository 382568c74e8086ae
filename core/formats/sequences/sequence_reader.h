#pragma once

#include "core/io/line_reader.h"
#include "core/model/library.h"

namespace logodds {

/// The sequences of a file, folder or archive: FASTA, Swiss-Prot, GenPept, a table, bare residues, or the
/// rows of any alignment format without their gaps. There is at least one, none is empty, and names are
/// valid UTF-8. It begins `progress` and counts the files' bytes.
Sequences readSequences(const Path& path, Progress& progress);
/// For pasted text.
Sequences readSequences(LineReader& lines);
/// The same one at a time, in little memory and with a higher limit.
void forEachSequence(const Path& path, Progress& progress, const std::function<void(const Sequence&)>& take);

/// The same with labels. They come from the table at `labelsPath` unless that is empty; else from SCOP
/// codes in the headers, Swiss-Prot's SUPFAM lines, or the family of each row. A library may have none:
/// superfamilyOf is then all kUnknown.
Library readLibrary(const Path& path, const Path& labelsPath, Progress& progress);

}  // namespace logodds
