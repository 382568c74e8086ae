#include "core/search/two_way.h"

namespace logodds {
namespace {
constexpr double kFixedPointUnit = 1 << 16;
}

TwoWayCorrection::TwoWayCorrection(const Subjects& subjects, const ScoreStatistics& statistics)
    : subjects_(subjects), statistics_(statistics) {}

void TwoWayCorrection::add(size_t queryRank, const ScoreFit& fit, std::span<const int> scores) {
  decltype(partialSums_) taken;
  std::unique_lock lock(mutex_);
  if (partialSums_.empty()) partialSums_.emplace_back(scores.size());
  taken.splice(taken.end(), partialSums_, partialSums_.begin());
  lock.unlock();

  std::vector<Sums>& sums = taken.front();
  const auto [lowest, highest] = chanceRangeOfZ(scores.size());
  const std::vector<double> allZ = statistics_.allZ(fit, scores);
  for (size_t rank = 0; rank < allZ.size(); ++rank) {
    if (allZ[rank] <= lowest || allZ[rank] >= highest || rank == queryRank) continue;
    const auto fixed = static_cast<int64_t>(allZ[rank] * kFixedPointUnit);
    sums[rank] = {sums[rank].count + 1, sums[rank].z + fixed, sums[rank].zSquared + fixed * fixed};
  }
  lock.lock();
  partialSums_.splice(partialSums_.end(), taken);
}

void TwoWayCorrection::finish() {
  // As if this many more queries had shown the subject to be ordinary, which steadies a small library.
  constexpr double kPriorQueries = 5;
  means_.resize(subjects_.size());
  deviations_.resize(subjects_.size());
  for (size_t rank = 0; rank < subjects_.size(); ++rank) {
    Sums all;
    for (const std::vector<Sums>& part : partialSums_)
      all = {all.count + part[rank].count, all.z + part[rank].z, all.zSquared + part[rank].zSquared};
    const double count = static_cast<double>(all.count) + kPriorQueries;
    const double mean = static_cast<double>(all.z) / kFixedPointUnit / count;
    const double squares =
        static_cast<double>(all.zSquared) / kFixedPointUnit / kFixedPointUnit + kPriorQueries;
    means_[subjects_.indexOf(rank)] = mean;
    deviations_[subjects_.indexOf(rank)] = std::sqrt(squares / count - mean * mean);
  }
}

void TwoWayCorrection::apply(std::span<Hit> hits) const {
  for (Hit& hit : hits)
    hit.strength = static_cast<float>((hit.strength - means_[hit.subject]) / deviations_[hit.subject]);
}

}  // namespace logodds
