#pragma once

#include <optional>

#include "core/base/message.h"
#include "core/model/alignment.h"

// Blocks and sequences as a student types them. A slip is no exception here, as it is shown in place.
namespace logodds {

inline constexpr size_t kMostTypedRows = 12;
inline constexpr size_t kMostTypedColumns = 100;

/// The bytes of the text that are at fault, and why.
struct Typo {
  size_t offset = 0;
  size_t length = 0;
  Message cause;
};

/// A to Z, for textbook examples in DNA, protein or letters of no meaning.
Alphabet anyLetters();
/// Throws an Error that names the first letter which the alphabet lacks.
void requireLetters(std::string_view letters, Alphabet alphabet);

enum class TypedLetters { Any, GappedProtein };

struct TypedRows {
  Alignment rows;  ///< in upper case, named 1, 2, 3 ...; empty if there is a typo
  std::optional<Typo> typo;
};

/// One row a line, in either case. Words before a line's last are its name, unless all are single letters.
/// Lines that start with > or # are passed over.
TypedRows readTypedRows(std::string_view text, TypedLetters letters);

/// Why this is not a sequence of 1 to `longest` letters, in either case.
std::optional<Typo> typoInSequence(std::string_view text, size_t longest);

}  // namespace logodds
