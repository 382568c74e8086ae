#include "core/evaluate/gap_search.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

int wholeCost(double cost) {
  return std::max(1, static_cast<int>(std::lround(cost)));
}

/// The costs tried along one side of a grid, rising by a constant factor or by 1.
class CostLadder {
 public:
  CostLadder(int start, double factor)
      : costs_{start}, factor_(factor), highest_(std::min(8 * start + 8, 100'000)) {
    extendBeyond(start);
  }

  [[nodiscard]] const std::vector<int>& costs() const { return costs_; }
  /// Adds a rung next to `cost` where it has none.
  void extendBeyond(int cost) {
    const int above = std::max(cost + 1, wholeCost(cost * factor_));
    if (cost == costs_.back() && above <= highest_) costs_.push_back(above);
    if (cost == costs_.front() && cost > 1)
      costs_.insert(costs_.begin(), std::min(cost - 1, wholeCost(cost / factor_)));
  }

 private:
  std::vector<int> costs_;
  double factor_;
  int highest_;
};

}  // namespace

GapCosts firstGuessAtGaps(const SubstitutionMatrix& matrix) {
  constexpr double kOpenBits = 5, kExtendBits = 0.45;
  const ResidueSquare scores = residueScores(matrix);
  const ResidueVector background = chanceBackground(matrix);
  // Lambda falls to 0 as the expected score does, and then says nothing of the unit.
  double unitsPerBit = 1.5 * chanceScore(matrix, background).deviation;
  if (const auto lambda = ungappedLambda(scores, background, background))
    unitsPerBit = std::min(unitsPerBit, std::numbers::ln2 / *lambda);
  return {wholeCost(kOpenBits * unitsPerBit), wholeCost(kExtendBits * unitsPerBit)};
}

std::vector<GapCosts> growGrid(GapCosts centre, const GapMeasure& measure) {
  CostLadder opens(centre.open, 1.2), extends(centre.extend, 1.5);
  std::vector<GapCosts> grid;
  GapCosts best = centre;
  double highest = kPassedOver;
  bool isKnown = true;
  const auto add = [&](GapCosts gaps) {
    if (std::ranges::count(grid, gaps) > 0) return;
    grid.push_back(gaps);
    const std::optional<double> figure = measure(gaps);
    isKnown = isKnown && figure;
    if (figure && *figure > highest) std::tie(best, highest) = std::pair(gaps, *figure);
  };
  add(centre);
  while (grid.size() < opens.costs().size() * extends.costs().size()) {
    for (const int extend : extends.costs())
      for (const int open : opens.costs()) add({open, extend});
    if (!isKnown) break;
    if (highest == kPassedOver) best = {opens.costs().back(), extends.costs().back()};
    opens.extendBeyond(best.open);
    extends.extendBeyond(best.extend);
  }
  return grid;
}

bool isOnEdge(GapCosts best, std::span<const GapCosts> grid) {
  return std::ranges::any_of(std::array{&GapCosts::open, &GapCosts::extend}, [&](int GapCosts::*cost) {
    const auto [lowest, highest] = std::ranges::minmax(grid, {}, cost);
    return lowest.*cost < highest.*cost &&
           (best.*cost == highest.*cost || (best.*cost == lowest.*cost && best.*cost > 1));
  });
}

}  // namespace logodds
