#include "core/tune/fold_parts.h"

#include <array>
#include <map>

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/evaluate/library_split.h"
#include "core/evaluate/verdicts.h"

namespace logodds {
namespace {

constexpr size_t kFewestFolds = 15;

struct FoldToPlace {
  std::vector<int> superfamilies;
  size_t withRelatives = 0;  ///< of those
};

std::vector<FoldToPlace> shuffledFolds(const Labels& labels, const std::vector<size_t>& sizes,
                                       Random& random) {
  std::map<int, FoldToPlace> byNumber;
  for (int superfamily = 0; superfamily < std::ssize(sizes); ++superfamily) {
    if (sizes[superfamily] == 0) continue;
    FoldToPlace& fold = byNumber[labels.foldOf[superfamily]];
    fold.superfamilies.push_back(superfamily);
    fold.withRelatives += sizes[superfamily] > 1;
  }
  std::vector<FoldToPlace> folds;
  folds.reserve(byNumber.size());
  for (auto& entry : byNumber) folds.push_back(std::move(entry.second));
  random.shuffle(folds);
  return folds;
}

/// Sensitivity weighs superfamilies equally, so a few members of each will do.
Library thinnedOut(Library part, size_t mostSequences, Random& random) {
  constexpr size_t kMostMembers = 24;
  std::vector<size_t> places(part.sequences.size()), taken(part.labels.foldOf.size());
  for (size_t place = 0; place < places.size(); ++place) places[place] = place;
  random.shuffle(places);
  std::erase_if(places,
                [&](size_t place) { return ++taken[part.labels.superfamilyOf[place]] > kMostMembers; });
  std::ranges::sort(places);
  part = subsetOf(part, places);
  return subsetOf(part, sampleSuperfamilies(part.labels, mostSequences, random.below(1 << 30)));
}

}  // namespace

FoldParts partsForTuning(const Library& library, uint64_t seed) {
  const Labels& labels = library.labels;
  const std::vector<size_t> sizes = superfamilySizes(labels);
  Random random(seed);
  const std::vector<FoldToPlace> folds = shuffledFolds(labels, sizes, random);
  std::vector<double> usable;
  for (const FoldToPlace& fold : folds)
    if (fold.withRelatives > 0) usable.push_back(static_cast<double>(fold.withRelatives));
  if (usable.size() < kFewestFolds)
    throw Error(
        library.name, 0,
        Message::tr("tuning needs at least %1 folds or families that have two or more related sequences, "
                    "so as to keep some aside, and here there are %2. Hundreds are better")
            .with(kFewestFolds, usable.size()));

  // In a small library the parts kept aside grow, the reporting one to be enough for a verdict.
  const auto all = static_cast<double>(std::ranges::count_if(sizes, [](size_t size) { return size > 1; }));
  const double reportingShare = std::clamp((kFewestGroupsForVerdict + 2) / all, 0.18, 1.0 / 3);
  const double stoppingShare = std::clamp(6 / all, 0.12, 0.2);
  const double usualFold = quantileOf(usable, 0.5);
  const std::array shares{1 - reportingShare - stoppingShare, stoppingShare, reportingShare};
  std::array<std::array<double, 3>, 2> held{};  // superfamilies with relatives, and folds without any
  std::vector<size_t> partOf(sizes.size());
  for (const FoldToPlace& fold : folds) {
    std::array<double, 3>& counts = held[fold.withRelatives == 0];
    const auto size = static_cast<double>(std::max<size_t>(fold.withRelatives, 1));
    size_t part = 0;
    for (size_t aside = 1; aside < shares.size(); ++aside)
      // A part that is kept aside needs several folds, so it takes no large one that would half fill it.
      if (counts[aside] / shares[aside] < counts[part] / shares[part] &&
          size <= std::max(usualFold, all * shares[aside] / 2))
        part = aside;
    counts[part] += size;
    for (const int superfamily : fold.superfamilies) partOf[superfamily] = part;
  }

  std::array<std::vector<size_t>, 3> places;
  for (size_t place = 0; place < labels.superfamilyOf.size(); ++place)
    if (const int superfamily = labels.superfamilyOf[place]; superfamily != Labels::kUnknown)
      places[partOf[superfamily]].push_back(place);
  constexpr size_t kMostStopping = 2000, kMostReporting = 6000;
  FoldParts parts{.training = subsetOf(library, places[0]),
                  .stopping = thinnedOut(subsetOf(library, places[1]), kMostStopping, random),
                  .reporting = thinnedOut(subsetOf(library, places[2]), kMostReporting, random)};
  for (size_t superfamily = 0; superfamily < sizes.size(); ++superfamily)
    if (partOf[superfamily] == 2 && sizes[superfamily] > 1)
      parts.unseen.push_back(labels.superfamilyNames[superfamily]);
  return parts;
}

}  // namespace logodds
