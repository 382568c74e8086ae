#include "core/search/profile/composition.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/search/statistics/seg.h"

namespace logodds {

CompositionRescorer::CompositionRescorer(const Profile& profile, const ProfilePrior& prior)
    : profile_(profile), prior_(prior), fineScores_(profile.scores.size()) {
  int highest = 0;
  for (const ScoreRow& row : profile.scores) {
    lowestScore_ = std::min(lowestScore_, std::ranges::min(row));
    highest = std::max(highest, std::ranges::max(row));
  }
  shares_.resize(highest - lowestScore_ + 1);
  const double share = 1.0 / (profile.query.size() - std::ranges::count(profile.query, kX));
  for (size_t position = 0; position < profile.query.size(); ++position)
    for (int residue = 0; residue < kResidueCount && profile.query[position] != kX; ++residue)
      shares_[profile.scores[position][residue] - lowestScore_][residue] += share;
}

double CompositionRescorer::scaleFor(CodeSpan subject) const {
  ResidueVector counts{};
  for (const Code code : maskLowComplexity(subject, {.window = 10, .trigger = 1.8, .extension = 2.1}))
    if (code < kResidueCount) ++counts[code];
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  std::vector<double> byScore;
  byScore.reserve(shares_.size());
  for (const ResidueVector& shares : shares_)
    byScore.push_back(std::inner_product(shares.begin(), shares.end(), counts.begin(), 0.0));
  const auto isAboveRoot = [&](double scale) {
    const double base = std::exp(scale * prior_.lambda);
    double sum = 0;
    for (size_t score = byScore.size(); score-- > 0;) sum = sum * base + byScore[score];
    return sum * std::pow(base, lowestScore_) > total;
  };
  double low = 0.5;
  double high = 1;
  if (!isAboveRoot(high)) return high;
  for (int step = 0; step < 14; ++step) {
    const double middle = (low + high) / 2;
    (isAboveRoot(middle) ? high : low) = middle;
  }
  return low;
}

CompositionRescorer::Rescored CompositionRescorer::align(CodeSpan subject, Progress& progress) {
  constexpr int kFineness = 32;
  const double factor = kFineness * scaleFor(subject);
  for (size_t position = 0; position < fineScores_.size(); ++position) {
    for (int residue = 0; residue < kResidueCount; ++residue)
      fineScores_[position][residue] = roundScore(factor * profile_.columns[position].unrounded[residue]);
    for (int letter = kResidueCount; letter < kLetterCount; ++letter)
      fineScores_[position][letter] = roundScore(factor * profile_.scores[position][letter]);
  }
  const GapCosts gaps = prior_.scoring.gaps;
  const Scoring fine{.gaps = {gaps.open * kFineness, gaps.extend * kFineness}};
  PairAlignment alignment = PairAligner({profile_.query, fineScores_}, fine).align(subject, progress);
  const double score = static_cast<double>(alignment.score) / kFineness;
  alignment.score = roundScore(score);
  return {std::move(alignment), score};
}

}  // namespace logodds
