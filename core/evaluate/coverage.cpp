#include "core/evaluate/coverage.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/base/parallel.h"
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

/// Goes down a ranking under one weighting, and notes the coverage wherever the errors pass a level.
class CoverageSweep {
 public:
  CoverageSweep(const Labels& labels, std::span<const double> levels, Weighting weighting)
      : labels_(labels),
        levels_(levels),
        weighting_(std::move(weighting)),
        shares_(hitShares(labels, weighting_.ofQueries)) {}

  [[nodiscard]] bool isDone() const { return curve_.size() == levels_.size(); }

  /// The next hits, each with its verdict.
  void add(std::span<const Hit> hits, std::span<const Verdict> verdicts) {
    if (isDone()) return;
    // In locals, which can stay in registers.
    Coverage found = found_, with = with_;
    double errorWeight = errorWeight_, allowed = budget();
    float strength = strength_;
    for (size_t at = 0; at < hits.size(); ++at) {
      const Hit& hit = hits[at];
      // Hits that tie go in or out together, so their order cannot matter.
      if (hit.strength != strength) {
        if (errorWeight > allowed) {
          closeLevels(errorWeight, found, strength);
          if (isDone()) return;
          allowed = budget();
        }
        found = with;
        strength = hit.strength;
      }
      const double weight = weighting_.ofQueries[hit.query] * weighting_.ofSubjects[hit.subject];
      if (verdicts[at] == Verdict::Homolog) {
        const int superfamily = labels_.superfamilyOf[hit.query];
        with.quadratic += weight * shares_.quadratic[superfamily];
        with.linear += weight * shares_.linear[superfamily];
        with.plain += weight * shares_.plain;
        with.trueHits += weight > 0;
      } else if (verdicts[at] == Verdict::Error) {
        errorWeight += weight;
        with.errors += weight > 0;
      }
      ++with.hitsAboveCut;
    }
    found_ = found;
    with_ = with;
    errorWeight_ = errorWeight;
    strength_ = strength;
  }

  /// After the last hit.
  const std::vector<Coverage>& finish(const SpilledHomologs* spilled) {
    closeLevels(errorWeight_, found_, strength_);
    while (!isDone()) closeLevel(with_, -HUGE_VALF);
    if (spilled) addSpilled(*spilled);
    return curve_;
  }

 private:
  /// The errors that the next level allows. 0.07 * 100 are 7, whichever way the product rounds.
  [[nodiscard]] double budget() const { return levels_[curve_.size()] * shares_.queries * (1 + 1e-12); }

  void closeLevel(Coverage found, float cut) {
    found.errorsPerQuery = levels_[curve_.size()];
    curve_.push_back(found);
    cuts_.push_back(cut);
  }

  void closeLevels(double errorWeight, Coverage found, float cut) {
    while (!isDone() && errorWeight > budget()) closeLevel(found, cut);
  }

  void addSpilled(const SpilledHomologs& spilled) {
    for (size_t query = 0; query < weighting_.ofQueries.size(); ++query) {
      if (!spilled.takes(query) || weighting_.ofQueries[query] == 0) continue;
      const int superfamily = labels_.superfamilyOf[query];
      const std::vector<size_t> counts = spilled.countsAbove(query, cuts_);
      for (size_t level = 0; level < curve_.size(); ++level) {
        const double weight = weighting_.ofQueries[query] * static_cast<double>(counts[level]);
        curve_[level].quadratic += weight * shares_.quadratic[superfamily];
        curve_[level].linear += weight * shares_.linear[superfamily];
        curve_[level].plain += weight * shares_.plain;
        curve_[level].trueHits += counts[level];
      }
    }
  }

  const Labels& labels_;
  std::span<const double> levels_;
  Weighting weighting_;
  HitShares shares_;
  float strength_ = HUGE_VALF;  ///< of the last hit
  Coverage found_;              ///< above the hits of that strength
  Coverage with_;               ///< with those
  double errorWeight_ = 0;      ///< likewise
  std::vector<Coverage> curve_;
  std::vector<float> cuts_;  ///< by level, the strength of the first hit that is out
};

}  // namespace

double weightOfSuperfamily(size_t members, Normalisation normalisation) {
  if (members < 2) return 0;
  const auto size = static_cast<double>(members);
  return Coverage{.quadratic = 1, .linear = size, .plain = size * (size - 1)}.of(normalisation);
}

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

void JudgedHits::sweepEach(std::span<const double> levels, size_t count,
                           const std::function<Weighting(size_t)>& weightingOf,
                           const std::function<void(size_t, const std::vector<Coverage>&)>& take,
                           Progress& progress) const {
  constexpr size_t kMostWeights = 2'000'000, kJudgedAtOnce = 1 << 15;
  const size_t atOnce = std::clamp<size_t>(kMostWeights / (labels.superfamilyOf.size() + 1), 16, 512);
  std::vector<Verdict> verdicts;
  for (size_t first = 0; first < count; first += atOnce) {
    std::vector<std::optional<CoverageSweep>> sweeps(std::min(atOnce, count - first));
    parallelFor(sweeps.size(), progress,
                [&](size_t at) { sweeps[at].emplace(labels, levels, weightingOf(first + at)); });
    hits.forEachPart([&](std::span<const Hit> part) {
      for (; !part.empty(); part = part.subspan(verdicts.size())) {
        verdicts.resize(std::min(kJudgedAtOnce, part.size()));
        const std::span<const Hit> some = part.first(verdicts.size());
        std::ranges::transform(some, verdicts.begin(),
                               [&](const Hit& hit) { return verdictOf(hit, labels, sameFold); });
        parallelFor(sweeps.size(), progress, [&](size_t at) { sweeps[at]->add(some, verdicts); });
        if (std::ranges::all_of(sweeps, &CoverageSweep::isDone)) return false;
      }
      return true;
    });
    for (size_t at = 0; at < sweeps.size(); ++at) take(first + at, sweeps[at]->finish(spilled));
  }
}

std::vector<Coverage> JudgedHits::sweep(std::span<const double> levels, const Weighting& weighting) const {
  const std::vector<double> ones(labels.superfamilyOf.size(), 1);
  std::vector<Coverage> curve;
  Progress unwatched;
  sweepEach(
      levels, 1,
      [&](size_t) {
        return weighting.ofQueries.empty() ? Weighting{ones, ones} : weighting;
      },
      [&](size_t, const std::vector<Coverage>& found) { curve = found; }, unwatched);
  return curve;
}

Coverage coverageAt(const RankedHits& hits, const Labels& labels, const CoverageOptions& options,
                    const SpilledHomologs* spilled) {
  return JudgedHits{hits, labels, options.sameFold, spilled}.sweep({&options.errorsPerQuery, 1}).front();
}

std::vector<double> curveLevels() {
  constexpr int kPerDecade = 20;
  std::vector<double> levels;
  for (int step = -3 * kPerDecade; step <= kPerDecade; ++step)
    levels.push_back(std::pow(10.0, static_cast<double>(step) / kPerDecade));
  return levels;
}

std::vector<Coverage> coverageCurve(const RankedHits& hits, const Labels& labels, SameFold sameFold,
                                    const SpilledHomologs* spilled) {
  return JudgedHits{hits, labels, sameFold, spilled}.sweep(curveLevels());
}

std::vector<SuperfamilyDifference> superfamilyDifferences(const RankedHits& first, const RankedHits& second,
                                                          const Labels& labels,
                                                          const CoverageOptions& options) {
  const auto byPair = [](const Hit& hit) { return std::pair(hit.query, hit.subject); };
  const auto homologsFound = [&](const RankedHits& hits) {
    std::vector<std::vector<Hit>> found(labels.foldOf.size());
    const auto keep = [&](const Hit& hit) {
      if (verdictOf(hit, labels, options.sameFold) == Verdict::Homolog)
        found[labels.superfamilyOf[hit.query]].push_back(hit);
    };
    hits.forEach(keep, coverageAt(hits, labels, options).hitsAboveCut);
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
