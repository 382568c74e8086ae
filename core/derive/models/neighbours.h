#pragma once

#include "core/derive/derivation.h"
#include "core/model/alignment.h"

namespace logodds {

/// Stands for a gap and for every letter that is no one residue.
inline constexpr Code kNoResidue = 31;

/// A family, or closely related rows of a large one, as pairs of near neighbours.
struct Neighbours {
  struct Pair {
    uint8_t first = 0;
    uint8_t second = 0;
    uint32_t columns = 0;  ///< in which both have a residue
    uint32_t differences = 0;
  };

  size_t width = 0;
  double weight = 1;        ///< less in a large family
  std::vector<Code> cells;  ///< row after row, without the columns that no pair fills
  /// The nearest rows pair off, and then the next nearest. No row is twice in a layer, so that its pairs are
  /// all but independent.
  std::vector<std::vector<Pair>> layers;

  [[nodiscard]] const Code* row(size_t index) const { return cells.data() + index * width; }
};

/// Rows that are the same, or that hardly overlap, make no pair.
std::vector<Neighbours> neighboursIn(const Alignment& family, Progress& progress);

struct NeighbourData {
  Alphabet alphabet;
  size_t families = 0;  ///< that have a pair
  std::vector<Neighbours> groups;
};

/// Of all the families in these files, but those that `options` leaves out, and in its letters.
NeighbourData readNeighbours(const std::vector<Path>& paths, const DerivationOptions& options,
                             Progress& progress);

}  // namespace logodds
