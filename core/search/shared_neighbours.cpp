#include "core/search/shared_neighbours.h"

#include "core/base/parallel.h"
#include "core/search/hit_pool.h"
#include "core/search/statistics/score_statistics.h"

namespace logodds {
namespace {

/// A neighbour's weight rises from 0 at this E-value to 1 over kRampInZ.
constexpr double kWeakestNeighbour = 10;
constexpr double kRampInZ = 8;
/// What identical neighbourhoods add to z.
constexpr double kGainInZ = 20;
/// Keeps the work quadratic when a whole library is one family.
constexpr size_t kMostNeighbours = 500;

/// The sequence itself and its strongest hits, as a vector of length 1.
std::vector<Hit> neighbourhoodOf(uint32_t sequence, std::span<const Hit> hits, double weakestZ) {
  std::vector<Hit> neighbours;
  std::ranges::copy_if(hits, std::back_inserter(neighbours),
                       [&](const Hit& hit) { return hit.strength > weakestZ; });
  sortHits(neighbours);
  neighbours.resize(std::min(neighbours.size(), kMostNeighbours));
  for (Hit& hit : neighbours)
    hit.strength = static_cast<float>(std::min(1.0, (hit.strength - weakestZ) / kRampInZ));
  neighbours.push_back({sequence, sequence, 1});
  neighbours.shrink_to_fit();
  float squares = 0;
  for (const Hit& hit : neighbours) squares += hit.strength * hit.strength;
  for (Hit& hit : neighbours) hit.strength /= std::sqrt(squares);
  return neighbours;
}

}  // namespace

void raiseBySharedNeighbours(std::span<std::vector<Hit>> hitsByQuery, Progress& progress) {
  raiseBySharedNeighbours(
      hitsByQuery.size(), [&](size_t query) { return hitsByQuery[query]; },
      [&](size_t query, std::vector<Hit>&& raised) { hitsByQuery[query] = std::move(raised); }, progress);
}

void raiseBySharedNeighbours(size_t size, const std::function<std::vector<Hit>(size_t)>& hitsOf,
                             const std::function<void(size_t, std::vector<Hit>&&)>& take,
                             Progress& progress) {
  // In a small library an E-value of 10 is no sign of anything.
  const double weakestZ = std::max(zOfEvalue(kWeakestNeighbour, size), 3.0);
  std::vector<std::vector<Hit>> neighbourhoods(size);
  parallelFor(size, progress, [&](size_t sequence) {
    neighbourhoods[sequence] = neighbourhoodOf(sequence, hitsOf(sequence), weakestZ);
  });
  parallelFor<std::vector<float>>(size, progress, [&](size_t query, std::vector<float>& weights) {
    weights.resize(size);
    for (const Hit& neighbour : neighbourhoods[query]) weights[neighbour.subject] = neighbour.strength;
    std::vector<Hit> hits = hitsOf(query);
    for (Hit& hit : hits) {
      float cosine = 0;
      for (const Hit& neighbour : neighbourhoods[hit.subject])
        cosine += weights[neighbour.subject] * neighbour.strength;
      hit.strength += static_cast<float>(kGainInZ * cosine);
    }
    for (const Hit& neighbour : neighbourhoods[query]) weights[neighbour.subject] = 0;
    take(query, std::move(hits));
  });
}

}  // namespace logodds
