#include "core/derive/evidence.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/derive/counts/column_pairs.h"
#include "core/derive/counts/pair_counts.h"
#include "core/matrix/log_odds.h"

namespace logodds {
namespace {

constexpr size_t kResamples = 1000;
constexpr size_t kResamplesInEachTail = kResamples / 40;
constexpr uint64_t kResamplingSeed = 1992;
// A family's counts are fetched from memory once for this many resamples.
constexpr size_t kResamplesAtOnce = 20;

using ResampleScores = std::vector<std::array<double, kResamples>>;  // by pair

void resample(const std::vector<const PairValues*>& families, size_t firstRound, ResampleScores& scores) {
  std::vector<std::array<uint16_t, kResamplesAtOnce>> draws(families.size());
  for (size_t round = 0; round < kResamplesAtOnce; ++round) {
    Random random(kResamplingSeed, firstRound + round);
    for (size_t draw = 0; draw < families.size(); ++draw) ++draws[random.below(families.size())][round];
  }
  const int size = families.front()->residueCount();
  std::vector<PairValues> sums(kResamplesAtOnce, PairValues(size));
  for (size_t family = 0; family < families.size(); ++family) {
    std::array<double, kResamplesAtOnce> times{};
    std::ranges::copy(draws[family], times.begin());
    addMultiples(sums.data(), times, *families[family]);
  }
  for (size_t round = 0; round < kResamplesAtOnce; ++round) {
    const LogOdds odds = logOddsOf(sums[round]);
    for (int x = 0; x < size; ++x)
      for (int y = 0; y <= x; ++y) scores[pairIndex(x, y)][firstRound + round] = odds.bits[x][y];
  }
}

}  // namespace

std::vector<Contribution> contributionsTo(Code first, Code second, const std::vector<Tally>& families,
                                          const std::vector<bool>& included) {
  std::vector<Contribution> contributions;
  double total = 0;
  for (size_t family = 0; family < families.size(); ++family) {
    const double count = families[family].counts[pairIndex(first, second)];
    if (count == 0 || !included[family]) continue;
    contributions.push_back({family, count});
    total += count;
  }
  for (Contribution& contribution : contributions) contribution.share = contribution.count / total;
  std::ranges::stable_sort(contributions, std::greater(), &Contribution::count);
  return contributions;
}

std::vector<BlockEvidence> evidenceIn(const ClusteredDatabase& clustered, size_t family, Method method,
                                      int threshold, Code first, Code second, Progress& progress) {
  std::vector<BlockEvidence> all;
  PairCounter counter(method, {threshold});
  for (const Block& block : clustered.blocksOfFamily(family).blocks) {
    const ClusterTree& tree = clustered.treesOf(family)[all.size()];
    BlockEvidence& evidence =
        all.emplace_back(BlockEvidence{block.firstColumn, block.width, clustersAt(tree, threshold).members});
    for (std::vector<uint32_t>& rows : evidence.clusters)
      for (uint32_t& row : rows) row = block.familyRows[row];

    // Each column is counted as a block of its own, with the clusters of the whole.
    Block single{.width = 1,
                 .familyRows = block.familyRows,
                 .symbols = std::vector<Code>(block.rowCount()),
                 .alphabet = block.alphabet};
    for (size_t column = 0; column < block.width; ++column) {
      for (size_t row = 0; row < block.rowCount(); ++row) single.symbols[row] = block.row(row)[column];
      counter.add(single, tree, progress);
      const double count = counter.take().front().counts[pairIndex(first, second)];
      if (count > 0) evidence.columns.push_back(block.firstColumn + column);
      evidence.count += count;
    }
  }
  return all;
}

Message ScoreIntervals::caveat() const {
  constexpr size_t kFewestFamilies = 10;
  if (families >= kFewestFamilies) return {};
  return Message::tr("With so few families, the true intervals are wider still.");
}

double ScoreIntervals::reach(const SubstitutionMatrix& matrix, Code first, Code second) const {
  const double bits = (*matrix.unroundedBits)[first][second];
  const int pair = pairIndex(first, second);
  return *matrix.scale * std::max(bits - low[pair], high[pair] - bits);
}

std::optional<ScoreIntervals> resampleFamilies(const std::vector<Tally>& families,
                                               const std::vector<bool>& included, Progress& progress) {
  std::vector<const PairValues*> withPairs;
  for (size_t family = 0; family < families.size(); ++family)
    if (included[family] && families[family].blocksWithPairs > 0)
      withPairs.push_back(&families[family].counts);
  if (withPairs.size() < 2) return std::nullopt;

  ResampleScores scores(withPairs.front()->size());
  progress.begin(Message::tr("Resampling families"), kResamples);
  parallelFor(kResamples / kResamplesAtOnce, progress, [&](size_t group) {
    resample(withPairs, group * kResamplesAtOnce, scores);
    progress.advance(kResamplesAtOnce);
  });
  ScoreIntervals intervals{
      .low = *withPairs.front(), .high = *withPairs.front(), .families = withPairs.size()};
  for (size_t pair = 0; pair < scores.size(); ++pair) {
    // Scores may be infinite, so the ends are the resamples' own values and not interpolated.
    std::ranges::sort(scores[pair]);
    intervals.low[pair] = scores[pair][kResamplesInEachTail];
    intervals.high[pair] = scores[pair][kResamples - 1 - kResamplesInEachTail];
  }
  return intervals;
}

std::vector<std::pair<Code, Code>> cellsByUncertainty(const SubstitutionMatrix& matrix,
                                                      const ScoreIntervals& intervals) {
  std::vector<std::pair<Code, Code>> cells;
  for (Code x = 0; x < matrix.alphabet.residueCount(); ++x)
    for (Code y = x; y < matrix.alphabet.residueCount(); ++y) cells.emplace_back(x, y);
  std::ranges::stable_sort(cells, std::greater(),
                           [&](auto cell) { return intervals.reach(matrix, cell.first, cell.second); });
  return cells;
}

std::vector<std::pair<Code, Code>> uncertainCells(const SubstitutionMatrix& matrix,
                                                  const ScoreIntervals& intervals) {
  std::vector<std::pair<Code, Code>> cells = cellsByUncertainty(matrix, intervals);
  std::erase_if(cells, [&](auto cell) {
    const auto [x, y] = cell;
    return (*matrix.targetFrequencies)[x][y] == 0 || intervals.reach(matrix, x, y) <= 1;
  });
  return cells;
}

}  // namespace logodds
