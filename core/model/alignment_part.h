#pragma once

#include <ranges>

#include "core/model/alignment.h"

namespace logodds {

/// The rows at these places, with their names, cut to `width` columns from `firstColumn` on.
Alignment partOf(const Alignment& whole, const std::ranges::range auto& rows, size_t firstColumn = 0,
                 size_t width = std::string_view::npos) {
  Alignment part;
  part.alphabet = whole.alphabet;
  for (const size_t row : rows) part.addRow(whole.rowName(row), whole.row(row).substr(firstColumn, width));
  return part;
}

}  // namespace logodds
