#pragma once

#include "core/search/profile/iterated_search.h"

namespace logodds {

/// A significant hit of one round.
struct DriftHit {
  std::string name;
  bool isHomolog = false;
  double evalue = 0;
  double similarity = 0;  ///< of its text and the query's
  bool entersProfile = false;
};

struct DriftRound {
  std::vector<DriftHit> hits;  ///< lowest E-value first, without the query itself
  int homologs = 0;
  int errors = 0;
  int dropped = 0;
  std::vector<double> information;  ///< of the profile that it searched with, by position, in bits
};

inline constexpr int kDriftRounds = 4;

/// The constructed case of driftCase(), searched with the literature filter dropping this share of the hits.
/// There are always kDriftRounds; a search that has converged repeats its last.
std::vector<DriftRound> driftRounds(int dropPercent, Progress& progress);

}  // namespace logodds
