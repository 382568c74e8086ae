#include "core/study/run/stored_hits.h"

#include <bit>
#include <cstring>
#include <utility>

#include "core/base/error.h"
#include "core/base/progress.h"

namespace logodds {
namespace {

static_assert(std::endian::native == std::endian::little, "stored hits are little-endian");

/// The fewest bytes that hold any place in the library.
size_t placeWidth(size_t sequences) {
  return (std::bit_width(sequences) + 7) / 8;
}

size_t bytesOfHit(size_t sequences) {
  return 2 * placeWidth(sequences) + sizeof(float);
}

std::string keyOfPart(const std::string& key, size_t part) {
  return part == 0 ? key : dependentKey(key, "hits", {std::to_string(part)});
}

struct PartOfHits {
  std::vector<Hit> hits;
  bool isLast = true;  ///< else it ends in one more byte
};

PartOfHits readPart(const std::string& key, size_t number, size_t sequences, const ResultStore& store) {
  const auto bytes = store.read(keyOfPart(key, number));
  if (!bytes)
    throw Error((store.folder() / key).string(), 0,
                Message::tr("is gone or damaged. Delete it, and run the benchmark again"));
  const size_t width = placeWidth(sequences), stride = bytesOfHit(sequences);
  PartOfHits part{std::vector<Hit>(bytes->size() / stride), bytes->size() % stride == 0};
  const char* next = bytes->data();
  for (Hit& hit : part.hits) {
    std::memcpy(&hit.query, next, width);
    std::memcpy(&hit.subject, next + width, width);
    std::memcpy(&hit.strength, next + 2 * width, sizeof(float));
    if (std::max(hit.query, hit.subject) >= sequences)
      throw Error(Message::tr("The stored hits do not belong to this library"));
    next += stride;
  }
  return part;
}

}  // namespace

void storeHits(const RankedHits& hits, size_t sequences, const std::string& key, const ResultStore& store,
               Progress& progress) {
  constexpr size_t kHitsOfPart = 1 << 20;
  const size_t width = placeWidth(sequences), whole = kHitsOfPart * bytesOfHit(sequences);
  std::string first, later;
  size_t part = 0;
  hits.forEach([&](const Hit& hit) {
    if (std::string& full = part == 0 ? first : later; full.size() == whole) {
      progress.check();
      full += '+';
      if (part > 0) store.write(keyOfPart(key, part), std::exchange(later, {}));
      ++part;
    }
    std::string& bytes = part == 0 ? first : later;
    bytes.append(reinterpret_cast<const char*>(&hit.query), width);
    bytes.append(reinterpret_cast<const char*>(&hit.subject), width);
    bytes.append(reinterpret_cast<const char*>(&hit.strength), sizeof(float));
  });
  if (part > 0) store.write(keyOfPart(key, part), later);
  store.write(key, first);
}

RankedHits storedHits(const std::string& key, size_t sequences, const ResultStore& store,
                      Progress& progress) {
  PartOfHits first = readPart(key, 0, sequences, store);
  if (first.isLast) return std::move(first.hits);
  return RankedHits([=, &progress](const RankedHits::Visitor& visit) {
    if (!visit(first.hits)) return;
    for (size_t number = 1;; ++number) {
      progress.check();
      if (const PartOfHits part = readPart(key, number, sequences, store); !visit(part.hits) || part.isLast)
        return;
    }
  });
}

}  // namespace logodds
