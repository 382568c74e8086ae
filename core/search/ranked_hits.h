#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/model/hit.h"

namespace logodds {

/// Best first; ties by query, then subject.
inline bool ranksBefore(const Hit& one, const Hit& other) {
  if (one.strength != other.strength) return one.strength > other.strength;
  return (uint64_t{one.query} << 32 | one.subject) < (uint64_t{other.query} << 32 | other.subject);
}

/// Hits, best first. Those that are too many for memory come in parts, as often as they are asked for.
class RankedHits {
 public:
  /// Returns whether to go on. A part lasts for the call, and hits that tie may lie in several.
  using Visitor = std::function<bool(std::span<const Hit>)>;
  using Source = std::function<void(const Visitor&)>;

  /// These two only refer to the hits.
  RankedHits(std::span<const Hit> hits);
  RankedHits(const std::vector<Hit>& hits) : RankedHits(std::span(hits)) {}
  RankedHits(std::vector<Hit>&& hits);
  explicit RankedHits(Source source) : source_(std::move(source)) {}

  void forEachPart(const Visitor& visit) const { source_(visit); }

  /// Calls visit(hit) for the first so many.
  void forEach(const auto& visit, size_t count = SIZE_MAX) const {
    forEachPart([&](std::span<const Hit> part) {
      if (part.size() > count) part = part.first(count);
      for (const Hit& hit : part) visit(hit);
      count -= part.size();
      return count > 0;
    });
  }

  /// These two go through all parts.
  [[nodiscard]] size_t size() const;
  [[nodiscard]] std::vector<Hit> all() const;

 private:
  Source source_;
};

}  // namespace logodds
