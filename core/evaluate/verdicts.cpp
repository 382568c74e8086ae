#include "core/evaluate/verdicts.h"

#include <Eigen/Core>
#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <map>
#include <numbers>

namespace logodds {
namespace {

/// An entrant's best setting, and how far chance moves it.
struct Standing {
  Resampled best;
  double mean = 0;
  std::vector<double> luck;  ///< by round, the most that chance adds to any setting that could be the best
};

std::optional<Standing> standingOf(const Entrant& entrant, const GroupMask& leftOut) {
  constexpr double kClearlyWorse = 2.5;  // deviations
  std::optional<Standing> standing;
  double noise = 0;
  for (size_t rank = 0; rank < entrant.settings; ++rank) {
    const std::optional<Resampled> setting = entrant.resample(rank, leftOut);
    if (!setting) continue;
    const double mean = momentsOf(setting->rounds).mean;
    if (!standing) standing = {*setting, mean, std::vector(setting->rounds.size(), -HUGE_VAL)};
    noise =
        std::max(noise, std::sqrt(momentsOf(roundByRound(standing->best.rounds, setting->rounds)).variance));
    if (standing->best.observed - setting->observed > kClearlyWorse * noise) break;
    for (size_t round = 0; round < setting->rounds.size(); ++round)
      standing->luck[round] = std::max(standing->luck[round], setting->rounds[round] - mean);
    if (setting->observed > standing->best.observed) standing = {*setting, mean, standing->luck};
  }
  return standing;
}

GroupMask eitherOf(GroupMask one, const GroupMask& other) {
  one.resize(std::max(one.size(), other.size()));
  for (size_t group = 0; group < other.size(); ++group) one[group] = one[group] || other[group];
  return std::ranges::count(one, true) > 0 ? one : GroupMask();
}

/// One entrant's lead over another, and by how much chance overstates it.
struct Lead {
  Judgement judgement;
  Moments overstatement;
};

using Leads = std::vector<std::vector<Lead>>;

/// Hundreds of matrices make a hundred million terms, which Eigen sums in vectors.
template <class Numbers>
auto arrayOf(Numbers& numbers) {
  return Eigen::ArrayXd::Map(numbers.data(), std::ssize(numbers));
}

/// Raises `worst`, round by round, to the largest overstatement among these leads, in deviations.
Leads leadsWithin(const std::vector<Entrant>& entrants, std::vector<double>& worst) {
  std::map<std::pair<size_t, GroupMask>, std::optional<Standing>> standings;
  const auto standing = [&](size_t place, const GroupMask& leftOut) -> const std::optional<Standing>& {
    const auto [known, isNew] = standings.try_emplace({place, leftOut});
    if (isNew) known->second = standingOf(entrants[place], leftOut);
    return known->second;
  };
  Leads leads(entrants.size(), std::vector<Lead>(entrants.size()));
  Eigen::ArrayXd errors;
  for (size_t first = 0; first < entrants.size(); ++first) {
    for (size_t second = 0; second < entrants.size(); ++second) {
      auto& [judgement, overstatement] = leads[first][second];
      if (first == second) {
        judgement.finding = Finding::Level;
        continue;
      }
      const GroupMask leftOut = eitherOf(entrants[first].overlap.groups, entrants[second].overlap.groups);
      const auto& one = standing(first, leftOut);
      const auto& other = standing(second, leftOut);
      if (!one || !other) continue;
      judgement = {.finding = one->best.groups < kFewestGroupsForVerdict ? Finding::TooFew : Finding::Level,
                   .groups = one->best.groups,
                   .leavesOutOverlap = !leftOut.empty(),
                   .observed = one->best.observed - other->best.observed,
                   .difference = one->mean - other->mean};
      // The second's luck can only understate the lead, so it gets no credit for it.
      errors = arrayOf(one->luck) - arrayOf(other->best.rounds) + other->mean;
      overstatement.mean = errors.mean();
      errors -= overstatement.mean;
      overstatement.variance = errors.square().sum() / static_cast<double>(errors.size() - 1);
      if (judgement.finding == Finding::TooFew || overstatement.variance < 1e-24) continue;
      worst.resize(errors.size(), -HUGE_VAL);
      arrayOf(worst) = arrayOf(worst).max(errors * (1 / std::sqrt(overstatement.variance)));
    }
  }
  return leads;
}

/// How far the intervals reach, given that of a normal variable in deviations.
class Margins {
 public:
  explicit Margins(double deviations) : tail_(std::erfc(deviations / std::numbers::sqrt2) / 2) {}

  /// The bootstrap takes the spread of a few groups for the true one, and Student's t allows for that.
  double of(const Lead& lead) {
    const auto groups = static_cast<double>(lead.judgement.groups);
    const auto [t, isNew] = tByGroups_.try_emplace(lead.judgement.groups);
    if (isNew) t->second = quantile(complement(boost::math::students_t(groups - 1), tail_));
    return lead.overstatement.mean +
           t->second * std::sqrt(lead.overstatement.variance * (groups + 1) / (groups - 1));
  }

 private:
  double tail_;
  std::map<size_t, double> tByGroups_;  ///< a quantile takes longer than all else about a pair
};

Judgement judge(const Lead& lead, const Lead& reverse, const Overlap& first, const Overlap& second,
                Margins& margins) {
  constexpr double kRounding = 1e-9;
  Judgement judgement = lead.judgement;
  if (!judgement.hasFigures()) return judgement;
  judgement.interval = {judgement.difference - margins.of(lead), judgement.difference + margins.of(reverse)};
  if (judgement.finding == Finding::TooFew) return judgement;
  // Overlap only flatters, so a matrix with an unchecked source can lose but not win.
  if (std::min(judgement.interval.low, judgement.observed) > kRounding)
    judgement.finding = first.isUnchecked ? Finding::Unchecked : Finding::FirstBetter;
  if (std::max(judgement.interval.high, judgement.observed) < -kRounding)
    judgement.finding = second.isUnchecked ? Finding::Unchecked : Finding::SecondBetter;
  return judgement;
}

}  // namespace

std::vector<Judgements> judgeTogether(std::span<const std::vector<Entrant>> lists) {
  std::vector<double> worst;
  std::vector<Leads> leads;
  for (const std::vector<Entrant>& entrants : lists) leads.push_back(leadsWithin(entrants, worst));
  constexpr double kDeviationsOfOne = 1.96;
  Margins margins(worst.empty() ? kDeviationsOfOne : std::max(kDeviationsOfOne, quantileOf(worst, 0.95)));

  std::vector<Judgements> all(lists.size());
  for (size_t list = 0; list < lists.size(); ++list) {
    const std::vector<Entrant>& entrants = lists[list];
    all[list].resize(entrants.size());
    for (size_t first = 0; first < entrants.size(); ++first)
      for (size_t second = 0; second < entrants.size(); ++second)
        all[list][first].push_back(judge(leads[list][first][second], leads[list][second][first],
                                         entrants[first].overlap, entrants[second].overlap, margins));
  }
  return all;
}

}  // namespace logodds
