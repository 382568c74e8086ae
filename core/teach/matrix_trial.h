#pragma once

#include "core/align/pairwise/pairwise.h"
#include "core/model/sequence.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// A matrix with its default gap costs.
Scoring usualScoring(const SubstitutionMatrix& matrix);

/// The best local alignment of two sequences under one matrix.
struct PairTrial {
  std::string matrix;
  Sequence query;
  Sequence subject;
  double entropy = 0;  ///< NaN if the matrix has none
  Scoring scoring;
  PairAlignment alignment;
  AlignedPair rows;
  double bits = 0;  ///< the score, divided by the matrix's scale
};

/// From the highest relative entropy to the lowest.
std::vector<PairTrial> tryMatrices(const std::vector<SubstitutionMatrix>& matrices, const std::string& query,
                                   const std::string& subject, Progress& progress);

/// The first sequence of the example's library, and its best match of which PAM30 aligns under a third.
std::array<std::string, 2> distantRelatives();

}  // namespace logodds
