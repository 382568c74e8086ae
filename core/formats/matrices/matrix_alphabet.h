#pragma once

#include "core/formats/matrices/matrix_grid.h"
#include "core/model/alphabet.h"

namespace logodds {

inline constexpr std::string_view kAlphabetKey = "Alphabet:";
/// A line for each letter with a name, as some programs read comments into a short buffer.
inline constexpr std::string_view kLetterKey = "Letter:";

/// The alphabet that a matrix's comments name, in our words or Foldseek's.
std::optional<Alphabet> alphabetInComments(std::span<const TableRow> rows, const LineReader& lines);
/// The same comments for writing, without their "#".
std::vector<std::string> alphabetComments(Alphabet alphabet);

/// For a matrix whose file names none, and of which the user states none.
Alphabet alphabetOfColumns(std::string_view columns, std::optional<Alphabet> expected);

/// Rows of scores under a line with each residue of the alphabet. Unlike gridOfRows() it takes digits for
/// letters, and needs no four of them.
std::optional<ScoreGrid> gridOfAlphabet(const Sheet& sheet, Alphabet alphabet);

}  // namespace logodds
