#include "core/search/hit_pool.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <parallel/algorithm>
#include <utility>

#include "core/base/parallel.h"
#include "core/search/hit_runs.h"
#include "core/search/spilled_homologs.h"

namespace logodds {

void sortHits(std::span<Hit> hits) {
  const auto isBetter = [](const Hit& one, const Hit& other) { return ranksBefore(one, other); };
  __gnu_parallel::sort(hits.begin(), hits.end(), isBetter, __gnu_parallel::quicksort_tag(threadCount()));
}

HitPool::HitPool(const Labels& labels, double errorsPerQuery, SpilledHomologs* spilled, HitRuns* runs)
    : labels_(labels), spilled_(spilled), runs_(runs) {
  // A bootstrap round, or one half of the library, may cut a little deeper than the whole.
  constexpr double kMargin = 1.15;
  const auto size = static_cast<double>(labels.superfamilyOf.size());
  errorsWanted_ = static_cast<size_t>(std::min(errorsPerQuery * kMargin, size) * size) + 100;
  pruneAt_ = 2 * errorsWanted_;

  std::vector<size_t> members(labels.foldOf.size());
  std::map<int, size_t> superfamiliesOfFold;
  size_t superfamilies = 0;
  for (const int superfamily : labels.superfamilyOf) {
    if (superfamily == Labels::kUnknown || members[superfamily]++ > 0) continue;
    ++superfamiliesOfFold[labels.foldOf[superfamily]];
    ++superfamilies;
  }
  firstErrors_.resize(labels.superfamilyOf.size());
  for (size_t query = 0; query < firstErrors_.size(); ++query)
    if (const int own = labels.superfamilyOf[query]; own != Labels::kUnknown && members[own] > 1)
      firstErrors_[query].wanted =
          std::min(FirstErrors::kMost, superfamilies - superfamiliesOfFold[labels.foldOf[own]]);
}

float HitPool::FirstErrors::weakestWanted() const {
  if (wanted == 0) return HUGE_VALF;
  return found.size() < wanted ? -HUGE_VALF : found.back().first;
}

void HitPool::FirstErrors::offer(float strength, int superfamily) {
  const auto known = std::ranges::find(found, superfamily, &std::pair<float, int>::second);
  if (known == found.end())
    found.emplace_back(strength, superfamily);
  else
    known->first = std::max(known->first, strength);
  std::ranges::sort(found, std::greater());
  if (found.size() > wanted) found.pop_back();
}

bool HitPool::isWrongFold(const Hit& hit) const {
  const int query = labels_.superfamilyOf[hit.query], subject = labels_.superfamilyOf[hit.subject];
  return labels_.foldOf[query] != labels_.foldOf[subject] && !labels_.shareResidues(query, subject);
}

float HitPool::weakestWantedOf(uint32_t query) const {
  return std::min<float>(weakestWanted_, firstErrors_[query].weakestWanted());
}

void HitPool::addQuery(uint32_t query, const HitSource& source) {
  // Nearly every query has its first errors above the pool's own limit. The rest go down in doubling steps.
  constexpr float kLongestStep = 16;
  float weakest = weakestWanted_;
  const auto addDownFrom = [&](float strongest) {
    std::vector<Hit> hits = source(weakest);
    std::erase_if(hits, [&](const Hit& hit) { return hit.strength > strongest || hit.strength < weakest; });
    add(hits);
  };
  addDownFrom(HUGE_VALF);
  const auto wantsMore = [&] {
    const std::lock_guard lock(mutex_);
    return firstErrors_[query].weakestWanted() < weakest;
  };
  for (float step = 1; wantsMore(); step *= 2) {
    const float added = std::exchange(weakest, step > kLongestStep ? -HUGE_VALF : weakest - step);
    addDownFrom(std::nextafter(added, -HUGE_VALF));
  }
}

std::vector<Hit> HitPool::withoutSpilled(std::span<const Hit> hits) const {
  const uint32_t query = hits.front().query;
  const int own = labels_.superfamilyOf[query];
  std::vector<Hit> others;
  std::vector<float> strengths;
  strengths.reserve(hits.size());
  for (const Hit& hit : hits) {
    if (labels_.superfamilyOf[hit.subject] != own)
      others.push_back(hit);
    else if (hit.subject != query)
      strengths.push_back(hit.strength);
  }
  spilled_->add(query, strengths);
  return others;
}

void HitPool::add(std::span<const Hit> hits) {
  std::vector<Hit> rest;
  if (spilled_ && !hits.empty() && spilled_->takes(hits.front().query)) hits = rest = withoutSpilled(hits);
  const std::lock_guard lock(mutex_);
  for (const Hit& hit : hits) {
    const int subject = labels_.superfamilyOf[hit.subject];
    if (hit.strength < weakestWantedOf(hit.query) || hit.query == hit.subject ||
        labels_.superfamilyOf[hit.query] == Labels::kUnknown || subject == Labels::kUnknown)
      continue;
    hits_.push_back(hit);
    if (FirstErrors& first = firstErrors_[hit.query];
        hit.strength > first.weakestWanted() && isWrongFold(hit))
      first.offer(hit.strength, subject);
  }
  if (hits_.size() >= pruneAt_) prune();
}

/// Each query's best stays, which is its first error if the library has only one fold.
void HitPool::pruneWithinFolds() {
  const auto foldOfConfusion = [&](const Hit& hit) {
    const int query = labels_.superfamilyOf[hit.query], subject = labels_.superfamilyOf[hit.subject];
    return query != subject && labels_.foldOf[query] == labels_.foldOf[subject] ? labels_.foldOf[query] : -1;
  };
  std::erase_if(hits_, [&](const Hit& hit) {
    const int query = labels_.superfamilyOf[hit.query], subject = labels_.superfamilyOf[hit.subject];
    return foldOfConfusion(hit) >= 0 &&
           (labels_.shareResidues(query, subject) || labels_.areMarkedRelated(query, subject));
  });
  std::map<int, std::vector<float>> byFold;
  std::vector<float> bestOfQuery(firstErrors_.size(), -HUGE_VALF);
  for (const Hit& hit : hits_) {
    if (foldOfConfusion(hit) < 0) continue;
    byFold[foldOfConfusion(hit)].push_back(hit.strength);
    bestOfQuery[hit.query] = std::max(bestOfQuery[hit.query], hit.strength);
  }
  std::erase_if(byFold, [&](const auto& fold) { return fold.second.size() <= errorsWanted_; });
  for (auto& [fold, strengths] : byFold)
    std::ranges::nth_element(strengths, strengths.begin() + static_cast<ptrdiff_t>(errorsWanted_),
                             std::greater());
  std::erase_if(hits_, [&](const Hit& hit) {
    const auto crowded = byFold.find(foldOfConfusion(hit));
    return crowded != byFold.end() &&
           hit.strength < std::min(crowded->second[errorsWanted_], bestOfQuery[hit.query]);
  });
}

void HitPool::prune() {
  if (spilled_) pruneWithinFolds();
  std::vector<float> errors;
  for (const Hit& hit : hits_)
    if (isWrongFold(hit)) errors.push_back(hit.strength);
  if (errors.size() >= errorsWanted_) {
    const auto last = errors.begin() + static_cast<ptrdiff_t>(errorsWanted_ - 1);
    std::ranges::nth_element(errors, last, std::greater());
    weakestWanted_ = *last;
    std::erase_if(hits_, [&](const Hit& hit) { return hit.strength < weakestWantedOf(hit.query); });
  }
  if (runs_ && hits_.size() - std::min(hits_.size(), errors.size()) > runs_->room()) {
    const auto others = std::ranges::partition(hits_, [&](const Hit& hit) { return isWrongFold(hit); });
    runs_->add(others);
    hits_.erase(others.begin(), others.end());
  }
  pruneAt_ = hits_.size() + std::max(errorsWanted_, hits_.size() / 4);
}

std::vector<Hit> HitPool::take() {
  const std::lock_guard lock(mutex_);
  prune();
  for (uint32_t query = 0; query < firstErrors_.size(); ++query) {
    if (spilled_) spilled_->setFloor(query, weakestWantedOf(query));
    if (runs_) runs_->setFloor(query, weakestWantedOf(query));
  }
  sortHits(hits_);
  return std::move(hits_);
}

}  // namespace logodds
