#pragma once

#include <array>
#include <string_view>

namespace logodds {

/// How a query's chance scores are found.
enum class Fit {
  Checked,  ///< from shuffles, and from the library's own scores as far as they agree; tags do not count
  Ssearch,  ///< as published: the library's own scores, regressed on subject length
};

/// What a search of a library against itself makes of the z-scores.
enum class Ranking {
  Plain,
  TwoWay,      ///< also corrects for subjects that score high against everything
  Neighbours,  ///< two-way, and pairs that share significant hits move up
};

/// A fit and a ranking, as one choice.
enum class Statistics { Checked, TwoWay, Neighbours, Ssearch, SsearchTwoWay, SsearchNeighbours };

/// For the command line and the study file, in the order of their enums.
inline constexpr std::array<std::string_view, 2> kFitNames{"checked", "ssearch"};
inline constexpr std::array<std::string_view, 6> kStatisticsNames{
    "checked", "two-way", "neighbours", "ssearch", "ssearch-two-way", "ssearch-neighbours"};

constexpr Fit fitOf(Statistics statistics) {
  return statistics < Statistics::Ssearch ? Fit::Checked : Fit::Ssearch;
}

constexpr Ranking rankingOf(Statistics statistics) {
  return static_cast<Ranking>(static_cast<int>(statistics) % static_cast<int>(Statistics::Ssearch));
}

constexpr Statistics plainStatistics(Fit fit) {
  return fit == Fit::Checked ? Statistics::Checked : Statistics::Ssearch;
}

}  // namespace logodds
