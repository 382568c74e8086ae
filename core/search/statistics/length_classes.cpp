#include "core/search/statistics/length_classes.h"

#include "core/search/statistics/score_scans.h"

namespace logodds {

size_t classNumberOf(size_t length) {
  return static_cast<size_t>(std::lround(10 * logOfLength(length)));
}

std::vector<LengthClass> lengthClassesOf(const Subjects& subjects) {
  std::vector<LengthClass> classes;
  double logLength = 0;
  for (size_t rank = 0; rank < subjects.size() && subjects.length(rank) > 0; ++rank) {
    const size_t length = subjects.length(rank);
    if (rank == 0 || length != classes.back().shortest) {
      logLength = logOfLength(length);
      if (rank == 0 || classNumberOf(length) != classNumberOf(classes.back().longest))
        classes.push_back({.first = rank, .longest = length});
    }
    classes.back().end = rank + 1;
    classes.back().shortest = length;
    classes.back().meanLog += logLength;
  }
  for (LengthClass& one : classes) one.meanLog /= static_cast<double>(one.size());
  return classes;
}

void forEachOutside(const ScoreFit& fit, std::span<const LengthClass> classes, std::span<const int> scores,
                    std::pair<double, double> rangeOfZ, const std::function<void(size_t)>& take) {
  // The curves bend by less than this between a class's ends.
  constexpr double kMarginInZ = 0.1;
  const auto scoresAt = [&](double z, const LengthClass& one) -> std::pair<int, int> {
    const auto at = [&](size_t length) {
      return static_cast<int>(std::clamp(fit.scoreAt(z - fit.gainOfWeight(length), length), 0.0, 2e9));
    };
    return std::minmax({at(one.shortest), at(one.longest)});
  };
  for (const LengthClass& one : classes) {
    const int low = scoresAt(rangeOfZ.first + kMarginInZ, one).second;
    const int high = scoresAt(rangeOfZ.second - kMarginInZ, one).first;
    for (const size_t place : placesOutside(one.of(scores), low, high)) take(one.first + place);
  }
}

}  // namespace logodds
