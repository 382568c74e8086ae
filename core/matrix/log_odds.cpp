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
  ResidueSquare target{};
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  for (int x = 0; total > 0 && x < kResidueCount; ++x)
    for (int y = 0; y < kResidueCount; ++y)
      target[x][y] = counts[pairIndex(x, y)] / (x == y ? total : 2 * total);
  return logOddsOf(target);
}

LogOdds logOddsOf(const ResidueSquare& target) {
  LogOdds odds{.target = target, .background = backgroundOf(target)};
  for (int x = 0; x < kResidueCount; ++x) {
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

std::vector<std::pair<Code, Code>> fillUnobserved(LogOdds& odds) {
  std::vector<std::pair<Code, Code>> pairs;
  for (Code x = 0; x < kResidueCount; ++x) {
    for (Code y = 0; y < kResidueCount; ++y) {
      if (odds.bits[x][y] != kNeverSeen) continue;
      static const ResidueSquare kStandIn = scoresInBits(builtInMatrix("BLOSUM62"));
      odds.bits[x][y] = kStandIn[x][y];
      if (x <= y) pairs.emplace_back(x, y);
    }
  }
  return pairs;
}

}  // namespace logodds
