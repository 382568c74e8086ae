#pragma once

#include <cmath>
#include <optional>

#include "core/align/pairwise/pairwise.h"
#include "core/model/substitution_matrix.h"

// Position-specific scores from a query and its hits, by the method of PSI-BLAST.
namespace logodds {

/// What a matrix contributes to its profiles.
struct ProfilePrior {
  /// `scoring` holds the matrix as it is searched with. Throws an Error if that has no lambda.
  ProfilePrior(const SubstitutionMatrix& matrix, const Scoring& scoring);

  Scoring scoring;
  double lambda = 0;
  ResidueSquare odds{};  ///< target over background frequency of each pair
  /// By k: how many different residues k draws from the matrix's background are expected to show.
  std::vector<double> distinctAfter;
  ResidueVector background = kRobinsonBackground;
};

struct ProfileColumn {
  ResidueVector frequencies{};  ///< weighted; all 0 where only the query is present
  ResidueVector unrounded{};    ///< the scores before rounding
  double information = 0;       ///< relative entropy with pseudocounts, in bits
  double observedWeight = 0;    ///< of the observations, relative to the pseudocounts
};

struct Profile {
  Codes query;
  std::vector<ScoreRow> scores;
  std::vector<ProfileColumn> columns;
};

struct ProfileMember {
  const PairAlignment* alignment = nullptr;  ///< of the query with `residues`
  CodeSpan residues;
};

/// Halves away from zero, like std::lround, which is too slow for the loops that call this.
inline int roundScore(double score) {
  return static_cast<int>(score + std::copysign(0.5, score));
}

/// The matrix's own row for each residue.
Profile matrixProfile(CodeSpan query, const ProfilePrior& prior);

/// `members` come best first. The profile has the lambda of the matrix, so the same gap costs suit it.
Profile buildProfile(CodeSpan query, std::span<const ProfileMember> members, const ProfilePrior& prior,
                     std::optional<double> pseudocount, Progress& progress);

}  // namespace logodds
