#pragma once

#include "core/formats/line_reader.h"

namespace logodds {

/// Turns the residues of one file into cells, and counts what it maps or skips on the way.
class CellReader {
 public:
  explicit CellReader(LineReader& lines) : lines_(lines) {}

  /// Appends letters as they are, '-' for every kind of gap, and '*'. Blanks and position numbers are
  /// skipped. Any other character is an error at `line`, or else at the last line read.
  void append(std::string& cells, std::string_view text, size_t line = 0);
  /// Turns each '*' into X, or into a gap if no residue follows it. True if the last cell was one.
  bool resolveStops(std::string& cells);
  /// Notes the counts.
  void report() const;

 private:
  LineReader& lines_;
  bool sawStop_ = false;
  size_t digits_ = 0;
  size_t unknowns_ = 0;
  size_t innerStops_ = 0;
  size_t closingStops_ = 0;
};

/// Whether the first few hundred residues are nearly all nucleotides, with each of the four among them.
bool looksLikeDna(std::string_view cells);
Message dnaRefusal();

}  // namespace logodds
