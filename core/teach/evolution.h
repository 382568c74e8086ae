#pragma once

#include "core/base/progress.h"
#include "core/teach/substitution_process.h"

// Families evolved under a known matrix, and how well a derivation gets that matrix back.
namespace logodds {

/// Each family has this many lineages from one ancestor, any two a distance of 1 apart.
inline constexpr int kLineages = 6;
inline constexpr int kEvolvedWidth = 60;
/// The sizes of data and of the oversampled clade that are tried.
inline constexpr std::array kFamilyCounts{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024};
inline constexpr std::array kCladeSizes{1, 2, 4, 8, 16, 32};
inline constexpr int kCladeFamilies = 256;

/// Derived log-odds beside the true ones.
struct Rederivation {
  LogOdds derived;
  double error = 0;  ///< root mean square in bits, over the pairs that were seen; NaN if none was
  int unseenPairs = 0;
};

/// For each of kFamilyCounts, without clustering. More data keeps the families of less.
std::vector<Rederivation> recoverFromMoreData(const SubstitutionProcess& process, uint64_t seed,
                                              Progress& progress);

struct CladeRederivation {
  Rederivation clustered;
  Rederivation unclustered;
};

/// For each of kCladeSizes: one lineage of every family is sampled that often, as close relatives.
std::vector<CladeRederivation> recoverFromOversampledClade(const SubstitutionProcess& process, int threshold,
                                                           uint64_t seed, Progress& progress);

}  // namespace logodds
