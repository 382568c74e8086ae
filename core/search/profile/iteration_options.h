#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/search/statistics/statistics.h"

namespace logodds {

/// How the words of a text count towards its similarity with another.
enum class WordWeights {
  Counts,  ///< as published: raw counts
  Idf,     ///< rare words count more, and so do papers that few entries cite
};

/// For the command line, in the order of the enum.
inline constexpr std::array<std::string_view, 2> kWordWeightNames{"counts", "idf"};

inline constexpr int kMostRounds = 100;

struct IterationOptions {
  int rounds = 10;           ///< at most; the first scores with the matrix
  double inclusion = 0.001;  ///< hits below this E-value go into the next profile
  double maxEvalue = 10;     ///< hits up to this E-value are reported
  bool mask = true;          ///< low complexity and, under the checked fit, tags
  bool composition = false;  ///< rescore each hit for its residue composition
  /// The weight of the pseudocounts. By default it follows each column's conservation.
  std::optional<double> pseudocount;
  /// The share of each round's significant hits, least similar text first, that stays out of the profile.
  double drop = 0;
  WordWeights wordWeights = WordWeights::Counts;
  Fit fit = Fit::Checked;

  bool operator==(const IterationOptions&) const = default;
};

/// Throws a UsageError for a value out of range.
void checkIterationOptions(const IterationOptions& options);

}  // namespace logodds
