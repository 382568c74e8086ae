#include "core/derive/counts/tally.h"

#include <numeric>

namespace logodds {

Tally Tally::of(Alphabet alphabet) {
  return {.counts = PairValues(alphabet.residueCount()),
          .composition = ResidueVector(alphabet.residueCount()),
          .alphabet = alphabet};
}

double Tally::pairs() const {
  return std::accumulate(counts.begin(), counts.end(), 0.0);
}

void Tally::add(const Tally& other, int sign) {
  // Of two alphabets, protein is that of a tally to which nothing was added.
  if (alphabet != other.alphabet && other.alphabet.isProtein()) return;
  if (!alphabet.goesWith(other.alphabet)) *this = of(other.alphabet);
  for (size_t pair = 0; pair < counts.size(); ++pair) counts[pair] += sign * other.counts[pair];
  for (size_t code = 0; code < composition.size(); ++code)
    composition[code] += sign * other.composition[code];
  blocks += sign * other.blocks;
  blocksWithPairs += sign * other.blocksWithPairs;
  clusters += sign * other.clusters;
}

void addTallies(std::vector<Tally>& sums, const std::vector<Tally>& part) {
  for (size_t index = 0; index < part.size(); ++index) sums[index].add(part[index]);
}

}  // namespace logodds
