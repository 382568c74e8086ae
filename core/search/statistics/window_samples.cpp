#include "core/search/statistics/window_samples.h"

#include "core/align/pairwise/lane_scores.h"

namespace logodds {
namespace {

ScoreSample sampleInLanes(std::span<const BatchScores> windows, size_t firstLane, size_t length) {
  // A last window that is not full counts only for the shuffle's own score.
  const size_t counted = std::max<size_t>(length / kWindowColumns, 1);
  double ofShuffles = 0, sum = 0, squares = 0;
  for (size_t lane = firstLane; lane < firstLane + kWindowedOfLength; ++lane) {
    int best = 0;
    for (size_t window = 0; window * kWindowColumns < length; ++window) {
      const int score = windows[window][lane];
      best = std::max(best, score);
      if (window >= counted) break;
      sum += score;
      squares += score * score;
    }
    ofShuffles += best;
  }
  const auto count = static_cast<double>(counted * kWindowedOfLength);
  return {logOfLength(length), kWindowedOfLength, ofShuffles / kWindowedOfLength,
          std::max(0.0, squares / count - sum * sum / (count * count)), worthInWindows(length)};
}

}  // namespace

double worthInWindows(size_t length) {
  // A good alignment reaches into the next window, so they are not independent.
  constexpr double kOfFurtherWindow = 0.4;
  const size_t windows = std::max<size_t>(length / kWindowColumns, 1);
  return 1 + kOfFurtherWindow * static_cast<double>(windows - 1);
}

std::vector<ScoreSample> windowSamples(const Query& query, const Subjects& shuffles, const Scoring& scoring,
                                       Progress& progress) {
  const NarrowRows rows(query.profile.empty() ? std::span<const ScoreRow>(scoring.table) : query.profile,
                        scoring.gaps);
  std::vector<ScoreSample> samples;
  std::vector<BatchScores> windows;
  for (size_t rank = 0; rank < shuffles.size(); rank += kWindowedOfLength) {
    const size_t lane = rank % Subjects::kBatchSize;
    if (lane == 0)
      windows = scoreWindows({query, rows}, shuffles, rank / Subjects::kBatchSize, scoring.gaps, progress);
    if (windows.empty()) return {};
    samples.push_back(sampleInLanes(windows, lane, shuffles.length(rank)));
  }
  return samples;
}

}  // namespace logodds
