#include "core/search/ranked_hits.h"

#include <memory>

namespace logodds {

RankedHits::RankedHits(std::span<const Hit> hits) : source_([hits](const Visitor& visit) { visit(hits); }) {}

RankedHits::RankedHits(std::vector<Hit>&& hits)
    : source_([kept = std::make_shared<const std::vector<Hit>>(std::move(hits))](const Visitor& visit) {
        visit(*kept);
      }) {}

size_t RankedHits::size() const {
  size_t count = 0;
  forEach([&](const Hit&) { ++count; });
  return count;
}

std::vector<Hit> RankedHits::all() const {
  std::vector<Hit> hits;
  forEach([&](const Hit& hit) { hits.push_back(hit); });
  return hits;
}

}  // namespace logodds
