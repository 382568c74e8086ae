#pragma once

#include "core/model/scoring.h"
#include "core/teach/writing.h"

namespace logodds {

/// Karlin and Altschul's formula as textbooks give it, with no correction for the ends of sequences.
struct WorkedEvalue {
  double lambda = 0;
  double k = 0;
  double queryLength = 0;
  double libraryLength = 0;
  double score = 0;

  [[nodiscard]] double evalue() const;
  /// Of at least one such alignment.
  [[nodiscard]] double chance() const;
  [[nodiscard]] double bits() const;
  /// The raw score that has this E-value.
  [[nodiscard]] double scoreFor(double evalue) const;
};

/// The mean of exp(lambda × score) over random pairs, which is 1 at the scores' own lambda.
double meanOdds(const ScoreTable& scores, double lambda);
/// Of a random pair.
double meanPairScore(const ScoreTable& scores);

Working workEvalue(const WorkedEvalue& search);
Working workBits(const WorkedEvalue& search);
Working workEvalueFromBits(const WorkedEvalue& search);

}  // namespace logodds
