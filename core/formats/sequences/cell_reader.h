#pragma once

#include "core/io/line_reader.h"

namespace logodds {

/// What a dot among the residues stands for.
enum class Dots { Gaps, Matches, Unknown };

/// Turns the residues of one file into cells, and counts what it maps or skips on the way.
class CellReader {
 public:
  explicit CellReader(LineReader& lines, Dots dots = Dots::Gaps)
      : lines_(lines), dot_(dots == Dots::Gaps ? '-' : '.') {}

  /// Appends letters as they are, '-' for every kind of gap, '*', and '.' unless dots are gaps. Blanks and
  /// position numbers are skipped, unless the alphabet has digits. Any other character is an error at `line`,
  /// or else at the last line read.
  void append(std::string& cells, std::string_view text, size_t line = 0);
  /// Turns each '*' into X, or into a gap if no residue follows it. True if the last cell was one.
  bool resolveStops(std::string& cells);
  /// Turns the dots of equally wide rows into gaps, or into the cells of the first row that has none. Unknown
  /// dots are such matches if the other rows never spell that row's residue out.
  void resolveDots(const std::vector<std::string*>& rows, Dots dots);
  /// Notes the counts.
  void report() const;

 private:
  [[nodiscard]] char unknown() const;

  LineReader& lines_;
  char dot_;
  size_t matches_ = 0;
  size_t frameshifts_ = 0;
  size_t digits_ = 0;
  size_t unknowns_ = 0;
  size_t innerStops_ = 0;
  size_t closingStops_ = 0;
};

/// One letter for each code if the text is three-letter codes, as "MetLysTrp" or "MET LYS TRP" are; else
/// empty.
std::string fromThreeLetterCodes(std::string_view text);

}  // namespace logodds
