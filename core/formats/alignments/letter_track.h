#pragma once

#include <unordered_map>

#include "core/base/progress.h"
#include "core/io/files.h"
#include "core/model/alignment.h"
#include "core/model/sequence.h"

namespace logodds {

/// Other letters for the residues of named sequences, such as their 3Di states or secondary structure.
class LetterTrack {
 public:
  LetterTrack(const Path& file, const AlphabetChoice& alphabet, Progress& progress);

  /// Puts this track's letters in the place of the family's, in the case of those. A row "NAME/START-END" is
  /// that part of NAME. Rows that the track does not have are dropped, and one that does not fit is an Error.
  void translate(Alignment& family);
  /// Notes the rows that were dropped, and throws if all were.
  void report(Progress& progress) const;

 private:
  /// Empty if the track does not have the row.
  [[nodiscard]] std::string_view lettersOfRow(std::string_view name, size_t residues) const;

  std::string file_;
  Sequences sequences_;
  std::unordered_map<std::string_view, const Sequence*> byName_;  ///< null for a name that several have
  size_t kept_ = 0, dropped_ = 0;
  std::string firstDropped_;
};

}  // namespace logodds
