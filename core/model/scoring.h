#pragma once

#include <array>
#include <compare>

#include "core/model/alphabet.h"

namespace logodds {

/// A gap of length k costs open + k * extend. Only multiple alignment counts open + (k - 1) * extend.
struct GapCosts {
  int open = 11;
  int extend = 1;

  auto operator<=>(const GapCosts&) const = default;
};

/// The whole-number scores of one query letter or profile position, by the subject letter's code.
using ScoreRow = std::array<int, kMostLetters>;

/// A matrix made ready for searching: rounded, with a row and a column for every letter, and 0 beyond them.
struct ScoreTable : std::array<ScoreRow, kMostLetters> {
  Alphabet alphabet;
  ResidueVector background = kRobinsonBackground;  ///< of the random sequences that statistics go by

  bool operator==(const ScoreTable&) const = default;
};

struct Scoring {
  ScoreTable table{};
  GapCosts gaps;
};

}  // namespace logodds
