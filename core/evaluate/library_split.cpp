#include "core/evaluate/library_split.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/base/random.h"

namespace logodds {
namespace {

/// The half of each fold. Folds go, largest first, to the half that is behind: in superfamilies with
/// homologs, which quadratic coverage averages over, or in sequences for a fold that has none.
std::optional<std::map<int, size_t>> halvesOfFolds(const Labels& labels) {
  struct Size {
    size_t superfamilies = 0;
    size_t sequences = 0;
  };
  const std::vector<size_t> members = superfamilySizes(labels);
  std::map<int, Size> sizes;
  for (size_t superfamily = 0; superfamily < members.size(); ++superfamily) {
    sizes[labels.foldOf[superfamily]].superfamilies += members[superfamily] >= 2;
    sizes[labels.foldOf[superfamily]].sequences += members[superfamily];
  }
  std::vector<std::pair<int, Size>> folds(sizes.begin(), sizes.end());
  const auto key = [](const Size& size) { return std::pair(size.superfamilies, size.sequences); };
  std::ranges::stable_sort(folds, std::greater(), [&](const auto& fold) { return key(fold.second); });
  std::array<Size, 2> totals;
  std::map<int, size_t> halves;
  for (const auto& [fold, size] : folds) {
    const size_t half =
        size.superfamilies > 0 ? key(totals[1]) < key(totals[0]) : totals[1].sequences < totals[0].sequences;
    halves[fold] = half;
    totals[half].superfamilies += size.superfamilies;
    totals[half].sequences += size.sequences;
  }
  return totals[1].superfamilies > 0 ? std::optional(halves) : std::nullopt;
}

}  // namespace

std::optional<HalfCoverages> coverageByHalf(const RankedHits& hits, const Labels& labels,
                                            const CoverageOptions& options, const SpilledHomologs* spilled) {
  const auto halves = halvesOfFolds(labels);
  if (!halves) return std::nullopt;
  const JudgedHits judged{hits, labels, options.sameFold, spilled};
  const std::vector<double> everySubject(labels.superfamilyOf.size(), 1);
  HalfCoverages coverages{};
  for (size_t half = 0; half < 2; ++half) {
    std::vector<double> queries;
    queries.reserve(everySubject.size());
    for (const int superfamily : labels.superfamilyOf)
      queries.push_back(superfamily != Labels::kUnknown && halves->at(labels.foldOf[superfamily]) == half);
    coverages[half] =
        judged.sweep({&options.errorsPerQuery, 1}, {queries, everySubject}).front().of(options.normalisation);
  }
  return coverages;
}

double heldOutCoverage(std::span<const HalfCoverages> settings) {
  const auto bestOn = [&](size_t half) {
    return std::ranges::max(settings, {}, [&](const HalfCoverages& setting) { return setting[half]; });
  };
  return (bestOn(0)[1] + bestOn(1)[0]) / 2;
}

std::vector<size_t> sampleSuperfamilies(const Labels& labels, size_t sequences, uint64_t seed) {
  std::vector<std::vector<size_t>> superfamilies(labels.foldOf.size());
  for (size_t place = 0; place < labels.superfamilyOf.size(); ++place)
    if (labels.superfamilyOf[place] != Labels::kUnknown)
      superfamilies[labels.superfamilyOf[place]].push_back(place);
  Random(seed).shuffle(superfamilies);
  std::vector<size_t> places;
  for (const std::vector<size_t>& members : superfamilies)
    if (places.size() < sequences) places.insert(places.end(), members.begin(), members.end());
  std::ranges::sort(places);
  return places;
}

Library subsetOf(const Library& library, std::span<const size_t> places) {
  Library subset{.name = library.name, .labels = library.labels};
  subset.labels.superfamilyOf.clear();
  for (const size_t place : places) {
    subset.sequences.push_back(library.sequences[place]);
    subset.labels.superfamilyOf.push_back(library.labels.superfamilyOf[place]);
  }
  return subset;
}

}  // namespace logodds
