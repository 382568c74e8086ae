#pragma once

#include <array>
#include <compare>

#include "core/model/residues.h"

namespace logodds {

/// A gap of length k costs open + k * extend. Only multiple alignment counts open + (k - 1) * extend.
struct GapCosts {
  int open = 11;
  int extend = 1;

  auto operator<=>(const GapCosts&) const = default;
};

/// The whole-number scores of one query letter or profile position, by the subject letter's code.
using ScoreRow = std::array<int, kLetterCount>;
/// A matrix made ready for searching: rounded, with a row and a column for every letter.
using ScoreTable = std::array<ScoreRow, kLetterCount>;

struct Scoring {
  ScoreTable table{};
  GapCosts gaps;
};

}  // namespace logodds
