#pragma once

#include <map>

#include "core/formats/alignments/row_collector.h"

// What NEXUS and MEGA share: [comments], commands that end in a semicolon, and symbols that the file
// declares.
namespace logodds {

/// A command's "key=value" pairs, all in capitals. A key on its own has the value "YES".
using CommandSettings = std::map<std::string, std::string>;

class CommandText {
 public:
  explicit CommandText(LineReader& lines) : lines_(lines) {}

  /// Moves on until something is left of a line, but for comments. False at the end.
  bool hasMore();
  /// What is left of the line.
  std::string_view& rest() { return rest_; }
  /// Takes a word, which ends at a blank, a semicolon or '=' unless it is quoted; or one of those two marks.
  std::string takeToken();
  /// Takes all through the next semicolon and adds it to `settings`.
  void takeSettings(CommandSettings& settings);

 private:
  LineReader& lines_;
  std::string line_;
  std::string_view rest_;
  size_t depth_ = 0;
};

/// The characters that a file declares for a gap, an unknown residue and a match with the first row.
class DeclaredSymbols {
 public:
  /// Refuses data of no known alphabet, unless the user has stated one.
  DeclaredSymbols(const CommandSettings& settings, LineReader& lines);

  [[nodiscard]] Dots dots() const {
    return match_ ? Dots::Matches : gap_ == '.' ? Dots::Gaps : Dots::Unknown;
  }
  /// With '-', '?' and '.' for those, and X for a choice of residues such as {DN}.
  std::string_view usual(std::string_view text);

 private:
  char gap_, missing_, match_;
  std::string cells_;
};

/// Refuses a family that has not the number of rows or columns under this key, if there is one.
void checkDeclaredSize(const Alignment& family, const CommandSettings& settings, const char* rowsKey,
                       const char* columnsKey, const LineReader& lines);
/// 0 if there is none.
size_t declaredCount(const CommandSettings& settings, const char* key);

}  // namespace logodds
