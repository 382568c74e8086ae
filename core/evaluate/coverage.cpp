#include "core/evaluate/coverage.h"

#include <algorithm>
#include <cmath>

#include "core/search/spilled_homologs.h"

namespace logodds {
namespace {

/// What a true hit adds to each coverage, by its superfamily, for each unit of its weight.
struct HitShares {
  std::vector<double> quadratic;
  std::vector<double> linear;
  double plain = 0;
  double queries = 0;  ///< the weight of all labelled ones
};

HitShares hitShares(const Labels& labels, std::span<const double> weights) {
  const size_t count = labels.foldOf.size();
  std::vector<double> members(count), pairs(count);
  HitShares shares{.quadratic = std::vector<double>(count), .linear = std::vector<double>(count)};
  for (size_t sequence = 0; sequence < weights.size(); ++sequence) {
    const int superfamily = labels.superfamilyOf[sequence];
    if (superfamily == Labels::kUnknown) continue;
    pairs[superfamily] += 2 * members[superfamily] * weights[sequence];
    members[superfamily] += weights[sequence];
    shares.queries += weights[sequence];
  }
  double superfamilies = 0, allMembers = 0, allPairs = 0;
  for (size_t index = 0; index < count; ++index) {
    if (pairs[index] == 0) continue;
    ++superfamilies;
    allMembers += members[index];
    allPairs += pairs[index];
  }
  for (size_t index = 0; index < count; ++index) {
    if (pairs[index] == 0) continue;
    shares.quadratic[index] = 1 / (pairs[index] * superfamilies);
    shares.linear[index] = members[index] / (pairs[index] * allMembers);
  }
  shares.plain = allPairs > 0 ? 1 / allPairs : 0;
  return shares;
}

void addSpilled(const SpilledHomologs& spilled, std::span<const Hit> hits, const Labels& labels,
                const HitShares& shares, std::span<const double> queryWeights, std::span<Coverage> curve) {
  std::vector<float> cuts(curve.size());
  std::ranges::transform(curve, cuts.begin(), [&](const Coverage& point) {
    return point.hitsAboveCut < hits.size() ? hits[point.hitsAboveCut].strength : -HUGE_VALF;
  });
  for (size_t query = 0; query < queryWeights.size(); ++query) {
    if (!spilled.takes(query) || queryWeights[query] == 0) continue;
    const int superfamily = labels.superfamilyOf[query];
    const std::vector<size_t> counts = spilled.countsAbove(query, cuts);
    for (size_t level = 0; level < curve.size(); ++level) {
      const double weight = queryWeights[query] * static_cast<double>(counts[level]);
      curve[level].quadratic += weight * shares.quadratic[superfamily];
      curve[level].linear += weight * shares.linear[superfamily];
      curve[level].plain += weight * shares.plain;
      curve[level].trueHits += counts[level];
    }
  }
}

std::vector<Coverage> unweightedSweep(std::span<const Hit> hits, const Labels& labels, SameFold sameFold,
                                      std::span<const double> levels, const SpilledHomologs* spilled) {
  const std::vector<double> ones(labels.superfamilyOf.size(), 1);
  return JudgedHits(hits, labels, sameFold, spilled).sweep(levels, ones, ones);
}

}  // namespace

std::vector<size_t> superfamilySizes(const Labels& labels) {
  std::vector<size_t> sizes(labels.foldOf.size());
  for (const int superfamily : labels.superfamilyOf)
    if (superfamily != Labels::kUnknown) ++sizes[superfamily];
  return sizes;
}

Verdict verdictOf(const Hit& hit, const Labels& labels, SameFold sameFold) {
  const int query = labels.superfamilyOf[hit.query];
  const int subject = labels.superfamilyOf[hit.subject];
  if (hit.query == hit.subject || query == Labels::kUnknown || subject == Labels::kUnknown)
    return Verdict::Ignored;
  if (query == subject) return Verdict::Homolog;
  if (labels.shareResidues(query, subject) || labels.areMarkedRelated(query, subject))
    return Verdict::Ignored;
  return sameFold == SameFold::Ignore && labels.foldOf[query] == labels.foldOf[subject] ? Verdict::Ignored
                                                                                        : Verdict::Error;
}

JudgedHits::JudgedHits(std::span<const Hit> hits, const Labels& labels, SameFold sameFold,
                       const SpilledHomologs* spilled)
    : hits_(hits), labels_(labels), spilled_(spilled), verdicts_(hits.size()) {
  std::ranges::transform(hits, verdicts_.begin(),
                         [&](const Hit& hit) { return verdictOf(hit, labels, sameFold); });
}

std::vector<Coverage> JudgedHits::sweep(std::span<const double> levels, std::span<const double> queryWeights,
                                        std::span<const double> subjectWeights) const {
  const HitShares shares = hitShares(labels_, queryWeights);
  std::vector<Coverage> curve;
  Coverage found;
  double errorWeight = 0;
  size_t next = 0;
  for (const double level : levels) {
    // 0.07 * 100 errors are 7, whichever way the product rounds.
    const double budget = level * shares.queries * (1 + 1e-12);
    // Hits that tie go in or out together, so their order cannot matter.
    while (next < hits_.size()) {
      Coverage with = found;
      double errorWeightWith = errorWeight;
      size_t end = next;
      do {
        const Hit& hit = hits_[end];
        const double weight = queryWeights[hit.query] * subjectWeights[hit.subject];
        if (verdicts_[end] == Verdict::Homolog) {
          const int superfamily = labels_.superfamilyOf[hit.query];
          with.quadratic += weight * shares.quadratic[superfamily];
          with.linear += weight * shares.linear[superfamily];
          with.plain += weight * shares.plain;
          with.trueHits += weight > 0;
        } else if (verdicts_[end] == Verdict::Error) {
          errorWeightWith += weight;
          with.errors += weight > 0;
        }
      } while (++end < hits_.size() && hits_[end].strength == hits_[next].strength);
      if (errorWeightWith > budget) break;
      found = with;
      errorWeight = errorWeightWith;
      next = end;
    }
    found.errorsPerQuery = level;
    found.hitsAboveCut = next;
    curve.push_back(found);
  }
  if (spilled_) addSpilled(*spilled_, hits_, labels_, shares, queryWeights, curve);
  return curve;
}

Coverage coverageAt(std::span<const Hit> hits, const Labels& labels, const CoverageOptions& options,
                    const SpilledHomologs* spilled) {
  return unweightedSweep(hits, labels, options.sameFold, {&options.errorsPerQuery, 1}, spilled).front();
}

std::vector<double> curveLevels() {
  constexpr int kPerDecade = 20;
  std::vector<double> levels;
  for (int step = -3 * kPerDecade; step <= kPerDecade; ++step)
    levels.push_back(std::pow(10.0, static_cast<double>(step) / kPerDecade));
  return levels;
}

std::vector<Coverage> coverageCurve(std::span<const Hit> hits, const Labels& labels, SameFold sameFold,
                                    const SpilledHomologs* spilled) {
  return unweightedSweep(hits, labels, sameFold, curveLevels(), spilled);
}

std::vector<SuperfamilyDifference> superfamilyDifferences(std::span<const Hit> first,
                                                          std::span<const Hit> second, const Labels& labels,
                                                          const CoverageOptions& options) {
  const auto byPair = [](const Hit& hit) { return std::pair(hit.query, hit.subject); };
  const auto homologsFound = [&](std::span<const Hit> hits) {
    std::vector<std::vector<Hit>> found(labels.foldOf.size());
    for (const Hit& hit : hits.first(coverageAt(hits, labels, options).hitsAboveCut))
      if (verdictOf(hit, labels, options.sameFold) == Verdict::Homolog)
        found[labels.superfamilyOf[hit.query]].push_back(hit);
    for (std::vector<Hit>& ofSuperfamily : found) std::ranges::sort(ofSuperfamily, {}, byPair);
    return found;
  };
  const auto byFirst = homologsFound(first);
  const auto bySecond = homologsFound(second);
  const std::vector<size_t> sizes = superfamilySizes(labels);
  const HitShares shares = hitShares(labels, std::vector<double>(labels.superfamilyOf.size(), 1));
  std::vector<SuperfamilyDifference> differences;
  for (size_t index = 0; index < sizes.size(); ++index) {
    SuperfamilyDifference one{.superfamily = static_cast<int>(index), .members = sizes[index]};
    std::ranges::set_difference(byFirst[index], bySecond[index], std::back_inserter(one.onlyFirst), {},
                                byPair, byPair);
    std::ranges::set_difference(bySecond[index], byFirst[index], std::back_inserter(one.onlySecond), {},
                                byPair, byPair);
    one.foundByBoth = byFirst[index].size() - one.onlyFirst.size();
    one.quadraticDifference =
        static_cast<double>(std::ssize(one.onlyFirst) - std::ssize(one.onlySecond)) * shares.quadratic[index];
    if (!one.onlyFirst.empty() || !one.onlySecond.empty()) differences.push_back(std::move(one));
  }
  std::ranges::stable_sort(differences, std::greater(), &SuperfamilyDifference::quadraticDifference);
  return differences;
}

}  // namespace logodds
