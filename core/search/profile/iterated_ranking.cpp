#include "core/search/profile/iterated_ranking.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/search/shared_neighbours.h"

namespace logodds {
namespace {

// In z. The weights were chosen on ASTRAL40 2.06; docs/profile-search.md has their effect.
constexpr float kWholeSpanGain = 25;
/// For each e-fold of significant hits: a large profile makes its errors in bulk.
constexpr float kCrowdCost = 2;
/// In multiples of what raiseBySharedNeighbours() adds. The first round cannot have drifted.
constexpr float kFirstNeighbourWeight = 2;
constexpr float kLastNeighbourWeight = 0.75;

}  // namespace

DriftResistantRanking::DriftResistantRanking(const Sequences& library)
    : library_(library),
      unlistedZ_(static_cast<float>(std::max(zOfEvalue(100, library.size()), -2.0))),
      evidence_(library.size()),
      significantCounts_(library.size()) {}

DriftResistantRanking::Evidence DriftResistantRanking::unlisted(size_t subject) const {
  return {static_cast<uint32_t>(subject), unlistedZ_, unlistedZ_, unlistedZ_};
}

void DriftResistantRanking::add(size_t query, const IteratedResult& result) {
  const auto share = [&](size_t residues, size_t sequence) {
    return static_cast<float>(residues) / library_[sequence].residues.size();
  };
  std::map<size_t, Evidence> bySubject;
  std::set<size_t> entered;
  for (const Round& round : result.rounds) {
    const bool isLast = &round == &result.rounds.back();
    for (const RoundHit& hit : round.hits) {
      if (hit.subject == query) continue;
      Evidence& evidence = bySubject.try_emplace(hit.subject, unlisted(hit.subject)).first->second;
      const auto z = static_cast<float>(hit.z);
      const bool isSignificant = hit.fate != Fate::Weak;
      if (&round == &result.rounds.front()) evidence.firstZ = z;
      if (isLast) evidence.lastZ = z;
      significantCounts_[query] += isLast && isSignificant;
      if (!(isSignificant || isLast) || !entered.insert(hit.subject).second) continue;
      const PairAlignment& aligned = hit.alignment;
      evidence.entryZ = z;
      evidence.span = (share(aligned.queryEnd - aligned.queryStart, query) +
                       share(aligned.subjectEnd - aligned.subjectStart, hit.subject)) /
                      2;
    }
  }
  evidence_[query].reserve(bySubject.size());
  for (const auto& [subject, evidence] : bySubject) evidence_[query].push_back(evidence);
}

void DriftResistantRanking::addReversePairs() {
  std::vector<std::vector<Evidence>> missing(evidence_.size());
  for (size_t query = 0; query < evidence_.size(); ++query)
    for (const Evidence& evidence : evidence_[query])
      if (!std::ranges::binary_search(evidence_[evidence.subject], query, {}, &Evidence::subject))
        missing[evidence.subject].push_back(unlisted(query));
  for (size_t query = 0; query < evidence_.size(); ++query) {
    std::vector<Evidence>& all = evidence_[query];
    const auto added = all.insert(all.end(), missing[query].begin(), missing[query].end());
    std::ranges::inplace_merge(all, added, {}, &Evidence::subject);
  }
}

void DriftResistantRanking::addNeighbourGain(float Evidence::*z, float weight,
                                             std::vector<std::vector<Hit>>& hits, Progress& progress) const {
  std::vector<std::vector<Hit>> raised = hits;
  for (size_t query = 0; query < hits.size(); ++query)
    for (size_t place = 0; place < hits[query].size(); ++place)
      raised[query][place].strength = evidence_[query][place].*z;
  raiseBySharedNeighbours(raised, progress);
  for (size_t query = 0; query < hits.size(); ++query)
    for (size_t place = 0; place < hits[query].size(); ++place)
      hits[query][place].strength += weight * (raised[query][place].strength - evidence_[query][place].*z);
}

void DriftResistantRanking::rankInto(HitPool& pool, Progress& progress) {
  addReversePairs();
  std::vector<std::vector<Hit>> hits(evidence_.size());
  for (uint32_t query = 0; query < evidence_.size(); ++query) {
    progress.check();
    for (const Evidence& there : evidence_[query]) {
      const Evidence& back =
          *std::ranges::lower_bound(evidence_[there.subject], query, {}, &Evidence::subject);
      const auto crowd =
          static_cast<float>(std::max(significantCounts_[query], significantCounts_[there.subject]));
      hits[query].push_back({query, there.subject,
                             std::min(there.entryZ, back.entryZ) +
                                 kWholeSpanGain * std::max(there.span, back.span) -
                                 kCrowdCost * std::log1p(crowd)});
    }
  }
  addNeighbourGain(&Evidence::firstZ, kFirstNeighbourWeight, hits, progress);
  addNeighbourGain(&Evidence::lastZ, kLastNeighbourWeight, hits, progress);
  for (const std::vector<Hit>& ofQuery : hits) pool.add(ofQuery);
}

std::vector<Hit> iterateAllAgainstAll(const Library& library, const ProfilePrior& prior,
                                      const IterationOptions& options, const Literature* literature,
                                      Progress& progress) {
  IterationOptions deep = options;
  deep.maxEvalue = DriftResistantRanking::kDepth;
  DriftResistantRanking ranking(library.sequences);
  IteratedSearcher(library.sequences, prior, deep, literature, progress)
      .search(
          iteratedQueries(library.sequences),
          [&](size_t query, IteratedResult&& result) { ranking.add(query, result); }, progress);
  HitPool pool(library.labels);
  ranking.rankInto(pool, progress);
  return pool.take();
}

}  // namespace logodds
