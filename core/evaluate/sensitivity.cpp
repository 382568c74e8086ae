#include "core/evaluate/sensitivity.h"

#include <cmath>
#include <optional>
#include <set>

#include "core/search/spilled_homologs.h"

namespace logodds {
namespace {

/// The mean of the superfamilies that have relatives to find.
double weightedSensitivity(const Sensitivity& sensitivity, bool byQuery) {
  double sum = 0, total = 0;
  for (size_t superfamily = 0; superfamily < sensitivity.members.size(); ++superfamily) {
    if (sensitivity.members[superfamily] < 2) continue;
    const double weight = byQuery ? static_cast<double>(sensitivity.members[superfamily]) : 1;
    sum += weight * sensitivity.ofSuperfamily(superfamily);
    total += weight;
  }
  return total > 0 ? sum / total : 0;
}

}  // namespace

double Sensitivity::ofSuperfamily(size_t superfamily) const {
  const size_t size = members[superfamily];
  return size < 2 ? 0 : static_cast<double>(found[superfamily]) / static_cast<double>(size * (size - 1));
}

double Sensitivity::mean() const {
  return weightedSensitivity(*this, false);
}

double Sensitivity::meanByQuery() const {
  return weightedSensitivity(*this, true);
}

size_t Sensitivity::queries() const {
  size_t count = 0;
  for (const size_t size : members) count += size < 2 ? 0 : size;
  return count;
}

bool Sensitivity::isCutShort() const {
  constexpr size_t kOneIn = 20;
  return unfinishedQueries * kOneIn > queries();
}

Sensitivity sensitivityOf(const RankedHits& hits, const Labels& labels, const SpilledHomologs* spilled) {
  Sensitivity result{.members = superfamilySizes(labels), .found = std::vector<size_t>(labels.foldOf.size())};
  std::set<int> folds;
  for (size_t superfamily = 0; superfamily < result.members.size(); ++superfamily)
    if (result.members[superfamily] > 0) folds.insert(labels.foldOf[superfamily]);
  const SameFold sameFold = folds.size() > 1 ? SameFold::Ignore : SameFold::Error;

  std::vector<std::optional<float>> firstError(labels.superfamilyOf.size());
  hits.forEach([&](const Hit& hit) {
    if (firstError[hit.query] < hit.strength && verdictOf(hit, labels, sameFold) == Verdict::Error)
      firstError[hit.query] = hit.strength;
  });
  std::vector<size_t> foundByQuery(firstError.size());
  hits.forEach([&](const Hit& hit) {
    foundByQuery[hit.query] +=
        firstError[hit.query] < hit.strength && verdictOf(hit, labels, sameFold) == Verdict::Homolog;
  });

  for (size_t query = 0; query < firstError.size(); ++query) {
    const int superfamily = labels.superfamilyOf[query];
    if (superfamily == Labels::kUnknown) continue;
    if (spilled && spilled->takes(query))
      foundByQuery[query] +=
          spilled->countsAbove(query, std::array{firstError[query].value_or(-HUGE_VALF)}).front();
    result.found[superfamily] += foundByQuery[query];
    result.unfinishedQueries += !firstError[query] && foundByQuery[query] + 1 < result.members[superfamily];
  }
  return result;
}

Resampled resampleSensitivity(const Sensitivity& sensitivity, const GroupMask& leftOut,
                              const BootstrapOptions& options) {
  std::vector<double> figures, weights;
  for (size_t superfamily = 0; superfamily < sensitivity.members.size(); ++superfamily) {
    figures.push_back(sensitivity.ofSuperfamily(superfamily));
    weights.push_back(sensitivity.members[superfamily] > 1 &&
                      !(superfamily < leftOut.size() && leftOut[superfamily]));
  }
  return resampleMean(figures, weights, options);
}

}  // namespace logodds
