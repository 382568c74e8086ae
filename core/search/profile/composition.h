#pragma once

#include "core/search/profile/profile.h"

// Composition-based statistics (Schaffer et al. 2001): a subject whose residues suit the profile in any
// order has its scores scaled down.
namespace logodds {

/// For one profile. Use one for each thread.
class CompositionRescorer {
 public:
  CompositionRescorer(const Profile& profile, const ProfilePrior& prior);

  /// The subject's lambda over the matrix's, kept between 0.5 and 1.
  [[nodiscard]] double scaleFor(CodeSpan subject) const;

  struct Rescored {
    PairAlignment alignment;
    double score = 0;  ///< in the profile's units
  };
  Rescored align(CodeSpan subject, Progress& progress);

 private:
  const Profile& profile_;
  const ProfilePrior& prior_;
  int lowestScore_ = 0;
  /// By score less the lowest: the share of positions that give each residue this score.
  std::vector<ResidueVector> shares_;
  std::vector<ScoreRow> fineScores_;
};

}  // namespace logodds
