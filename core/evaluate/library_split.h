#pragma once

#include <optional>

#include "core/evaluate/coverage.h"

// Parts of a labelled library: halves for a held-out figure, and samples for a preview.
namespace logodds {

/// Coverage over the queries of each half of the folds, against the whole library.
using HalfCoverages = std::array<double, 2>;

/// The halves depend on the labels alone. Empty unless each can be given homologs to find.
std::optional<HalfCoverages> coverageByHalf(const RankedHits& hits, const Labels& labels,
                                            const CoverageOptions& options,
                                            const SpilledHomologs* spilled = nullptr);

/// Picks the best of the settings on one half and scores it on the other, both ways, and takes the mean.
double heldOutCoverage(std::span<const HalfCoverages> settings);

/// The rising places of whole superfamilies, drawn at random until there are `sequences` or none is left.
std::vector<size_t> sampleSuperfamilies(const Labels& labels, size_t sequences, uint64_t seed);

/// These sequences with their labels. Superfamilies keep their numbers.
Library subsetOf(const Library& library, std::span<const size_t> places);

}  // namespace logodds
