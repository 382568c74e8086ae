#pragma once

#include <functional>

#include "core/io/line_reader.h"
#include "core/model/alignment.h"

namespace logodds {

using AlignmentSink = std::function<void(Alignment&&)>;

/// Streams every family of these files, folders and archives, in order, on the calling thread. Each file's
/// format comes from its content. It begins `progress` and counts the files' bytes. No family is empty, and
/// each has a name in valid UTF-8, which starts with its subfolder. All are of one alphabet; see
/// AlphabetRecogniser.
void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress,
                      const AlphabetChoice& alphabet = {});
void forEachAlignment(LineReader& lines, const AlignmentSink& take, const AlphabetChoice& alphabet = {});

/// Which letters of a family count.
struct FamilyLetters {
  AlphabetChoice alphabet;
  Path track;  ///< unless empty, the sequences whose letters take the place of the family's; see LetterTrack
};

/// The same without insert columns, which hold only lower case and gaps while others hold capitals. Their
/// residues are not aligned to each other. A pair from a table loses its gaps too, so that it is one block.
void forEachAlignedFamily(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress,
                          const FamilyLetters& letters = {});

/// The file's one alignment. More than one is an error.
Alignment readAlignment(const Path& path, Progress& progress, const AlphabetChoice& alphabet = {});
Alignment readAlignment(LineReader& lines, const AlphabetChoice& alphabet = {});

}  // namespace logodds
