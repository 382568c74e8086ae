#pragma once

#include <optional>
#include <string>

#include "core/evaluate/bootstrap.h"
#include "core/evaluate/library_split.h"
#include "core/search/statistics/score_fit.h"

// What the store keeps of a search beside its hits.
namespace logodds {

/// Raise it when figures or bootstraps change. They are then worked out again from the stored hits.
inline constexpr int kFiguresVersion = 1;

/// All that the plots and tables need of one search, in about a kilobyte.
struct SearchFigures {
  size_t sequences = 0;
  size_t hits = 0;
  Coverage coverage;
  std::vector<double> curve;  ///< at each of curveLevels(), in the benchmark's normalisation
  std::optional<HalfCoverages> halves;
  bool isLocal = true;  ///< else the gap costs were too low for E-values, and nothing was searched
  /// Else they were stored when families that share residues were errors, and clans were no folds.
  bool knowsNesting = true;
};

/// What is worked out only for a best setting.
struct BestFigures {
  double sensitivity = 0;
  double sensitivityByQuery = 0;
  bool isCutShort = false;  ///< see Sensitivity
  size_t confusions = 0;    ///< the pairs of superfamilies with errors above the cut
  std::pair<std::string, std::string> mostConfused;
  size_t itsErrors = 0;
};

SearchFigures figuresOf(const RankedHits& hits, const Labels& labels, const CoverageOptions& options);

std::string encodeNotes(const std::vector<Message>& notes);
std::vector<Message> decodeNotes(std::string_view bytes);
/// Only their curves.
std::string encodeFits(std::span<const ScoreFit> fits);
std::vector<ScoreFit> decodeFits(std::string_view bytes);
std::string encodeFigures(const SearchFigures& figures);
SearchFigures decodeFigures(std::string_view bytes);

}  // namespace logodds
