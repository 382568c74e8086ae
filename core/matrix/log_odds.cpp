#include "core/matrix/log_odds.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

constexpr double kNeverSeen = -std::numeric_limits<double>::infinity();

}  // namespace

LogOdds logOddsOf(const PairValues& counts) {
  const int size = counts.residueCount();
  ResidueSquare target(size);
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  for (int x = 0; total > 0 && x < size; ++x)
    for (int y = 0; y < size; ++y) target[x][y] = counts[pairIndex(x, y)] / (x == y ? total : 2 * total);
  return logOddsOf(target);
}

LogOdds logOddsOf(const ResidueSquare& target) {
  const auto size = static_cast<int>(target.size());
  LogOdds odds{.target = target, .background = backgroundOf(target), .bits = ResidueSquare(size)};
  for (int x = 0; x < size; ++x) {
    for (int y = 0; y <= x; ++y) {
      const double chance = odds.background[x] * odds.background[y];
      double entropy = 0, expected = 0;
      const auto score = [&](int row, int column) {
        double& bits = odds.bits[row][column] = kNeverSeen;
        if (target[row][column] == 0 || chance == 0) return;
        bits = std::log2(target[row][column] / chance);
        entropy += target[row][column] * bits;
        expected += chance * bits;
      };
      score(x, y);
      if (x != y) score(y, x);
      odds.entropy += entropy;
      odds.expected += expected;
    }
  }
  return odds;
}

PairValues withPseudocounts(PairValues counts, double pairs) {
  const ResidueVector background = logOddsOf(counts).background;
  for (int x = 0; x < counts.residueCount(); ++x)
    for (int y = 0; y <= x; ++y)
      counts[pairIndex(x, y)] += pairs * (x == y ? 1 : 2) * background[x] * background[y];
  return counts;
}

bool borrowsUnobserved(const SubstitutionMatrix& matrix) {
  return matrix.alphabet.isProtein() && !matrix.pseudocounts;
}

std::vector<std::pair<Code, Code>> fillUnobserved(LogOdds& odds, const SubstitutionMatrix& matrix,
                                                  double allPairs) {
  const auto size = static_cast<int>(odds.bits.size());
  double added = 1 / allPairs;
  for (int x = 0; x < size; ++x)
    for (int y = 0; y < size; ++y)
      if (odds.target[x][y] > 0) added = std::min(added, (x == y ? 1 : 2) * odds.target[x][y]);
  std::vector<std::pair<Code, Code>> pairs;
  for (Code x = 0; x < size; ++x) {
    for (Code y = 0; y < size; ++y) {
      if (odds.bits[x][y] != kNeverSeen) continue;
      static const ResidueSquare kStandIn = scoresInBits(builtInMatrix("BLOSUM62"));
      const double expected = (x == y ? 1 : 2) * odds.background[x] * odds.background[y];
      odds.bits[x][y] = borrowsUnobserved(matrix) ? kStandIn[x][y] : std::log2(added / (expected + added));
      if (x <= y) pairs.emplace_back(x, y);
    }
  }
  return pairs;
}

}  // namespace logodds
