#include "core/evaluate/confusions.h"

#include <map>

namespace logodds {

std::vector<Confusion> errorsAboveCut(const RankedHits& hits, const Labels& labels,
                                      const CoverageOptions& options) {
  std::vector<Confusion> confusions;
  std::map<std::pair<int, int>, size_t> places;
  const auto keep = [&](const Hit& hit) {
    if (verdictOf(hit, labels, options.sameFold) != Verdict::Error) return;
    const int query = labels.superfamilyOf[hit.query], subject = labels.superfamilyOf[hit.subject];
    const auto [place, isNew] = places.try_emplace(std::minmax(query, subject), confusions.size());
    if (isNew) confusions.push_back({query, subject});
    confusions[place->second].hits.push_back(hit);
  };
  hits.forEach(keep, coverageAt(hits, labels, options).hitsAboveCut);
  std::ranges::stable_sort(confusions, std::greater(),
                           [](const Confusion& confusion) { return confusion.hits.size(); });
  return confusions;
}

std::string foldNameOf(const Labels& labels, int superfamily) {
  const int fold = labels.foldOf[superfamily];
  return fold < std::ssize(labels.foldNames) ? labels.foldNames[fold] : std::string();
}

}  // namespace logodds
