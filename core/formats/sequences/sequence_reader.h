#pragma once

#include "core/io/line_reader.h"
#include "core/model/library.h"

namespace logodds {

/// The sequences of a file, folder or archive: FASTA, Swiss-Prot, GenPept, a table, bare residues, or the
/// rows of any alignment format without their gaps. There is at least one, none is empty, and names are
/// valid UTF-8. It begins `progress` and counts the files' bytes. See AlphabetRecogniser for their alphabet.
Sequences readSequences(const Path& path, Progress& progress, const AlphabetChoice& alphabet = {});
/// For pasted text.
Sequences readSequences(LineReader& lines, const AlphabetChoice& alphabet = {});
/// The same one at a time, in little memory and with a higher limit.
void forEachSequence(const Path& path, Progress& progress, const std::function<void(const Sequence&)>& take,
                     const AlphabetChoice& alphabet = {});

/// The sequence in the expected alphabet, if it was taken for protein only for want of letters that tell.
Sequence recognisedAgain(const Sequence& sequence, Alphabet expected);

/// readSequences() with labels. They come from the table at `labelsPath` unless that is empty; else from SCOP
/// codes in the headers, Swiss-Prot's SUPFAM lines, or the family of each row. A library may have none:
/// superfamilyOf is then all kUnknown.
Library readLibrary(const Path& path, const Path& labelsPath, Progress& progress,
                    const AlphabetChoice& alphabet = {});

}  // namespace logodds
