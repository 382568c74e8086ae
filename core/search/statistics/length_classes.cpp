#include "core/search/statistics/length_classes.h"

#include <climits>

namespace logodds {
namespace {

/// Calls visit(number, run) for the runs that are in one of the classes.
void forEachRunInClass(std::span<const LengthClass> classes, const ScoreRuns& scores, const auto& visit) {
  size_t number = 0;
  scores([&](const ScoreRun& run) {
    if (number > 0 && run.length >= classes[number - 1].shortest) number = 0;
    while (number < classes.size() && run.length < classes[number].shortest) ++number;
    if (number < classes.size()) visit(number, run);
  });
}

}  // namespace

size_t classNumberOf(size_t length) {
  return static_cast<size_t>(std::lround(10 * logOfLength(length)));
}

std::vector<LengthClass> lengthClassesOf(const RankedLengths& lengths) {
  std::vector<LengthClass> classes;
  for (const auto [length, firstRank, count] : lengths.runs()) {
    if (length == 0) break;
    if (classes.empty() || classNumberOf(length) != classNumberOf(classes.back().longest))
      classes.push_back({.first = firstRank, .longest = length});
    classes.back().end = firstRank + count;
    classes.back().shortest = length;
    classes.back().meanLog += count * logOfLength(length);
  }
  for (LengthClass& one : classes) one.meanLog /= static_cast<double>(one.size());
  return classes;
}

std::vector<ScoreSums> sumByClass(std::span<const LengthClass> classes, const ScoreRuns& scores,
                                  std::span<const int> caps) {
  std::vector<ScoreSums> sums(classes.size(), {.lowest = INT_MAX});
  forEachRunInClass(classes, scores, [&](size_t number, const ScoreRun& run) {
    const ScoreSums more = sumScores(run.scores, caps[number]);
    ScoreSums& all = sums[number];
    all = {all.sum + more.sum, all.sumOfSquares + more.sumOfSquares, std::min(all.lowest, more.lowest),
           std::max(all.highest, more.highest), all.capped + more.capped};
  });
  return sums;
}

void forEachOutside(const ScoreFit& fit, std::span<const LengthClass> classes, const ScoreRuns& scores,
                    std::pair<double, double> rangeOfZ,
                    const std::function<void(const ScoreRun&, size_t)>& take) {
  // The curves bend by less than this between a class's ends.
  constexpr double kMarginInZ = 0.1;
  const auto scoresAt = [&](double z, const LengthClass& one) -> std::pair<int, int> {
    const auto at = [&](size_t length) {
      return static_cast<int>(std::clamp(fit.scoreAt(z - fit.gainOfWeight(length), length), 0.0, 2e9));
    };
    return std::minmax({at(one.shortest), at(one.longest)});
  };
  std::vector<std::pair<int, int>> ranges;
  ranges.reserve(classes.size());
  for (const LengthClass& one : classes)
    ranges.emplace_back(scoresAt(rangeOfZ.first + kMarginInZ, one).second,
                        scoresAt(rangeOfZ.second - kMarginInZ, one).first);
  forEachRunInClass(classes, scores, [&](size_t number, const ScoreRun& run) {
    for (const size_t place : placesOutside(run.scores, ranges[number].first, ranges[number].second))
      take(run, place);
  });
}

}  // namespace logodds
