#pragma once

#include <cstddef>

// What the readers take at most. docs/formats.md states each.
namespace logodds {

inline constexpr size_t kLongestLine = size_t{64} << 20;
inline constexpr size_t kLongestSequence = 100'000;
inline constexpr size_t kMostAlignmentRows = 5'000'000;
inline constexpr size_t kMostAlignmentCells = 1'000'000'000;
inline constexpr size_t kMostSequences = 10'000'000;
/// Of residues, names and descriptions together.
inline constexpr size_t kMostSequenceBytes = 2'000'000'000;
/// Of a library that is searched as it is read, whatever its bytes.
inline constexpr size_t kMostStreamedSequences = 2'000'000'000;
inline constexpr size_t kMostHits = 200'000'000;
inline constexpr size_t kLargestMatrixFile = size_t{1} << 20;
inline constexpr double kLargestScore = 10'000;

/// A packed file may expand this many times, or to kFreeExpansionBytes if that is more.
inline constexpr size_t kLargestExpansion = 100;
inline constexpr size_t kFreeExpansionBytes = size_t{256} << 20;

}  // namespace logodds
