#pragma once

#include "core/align/pairwise/subjects.h"

namespace logodds {

/// Two sequences that share an extreme composition score high in any order, more than a fit to the whole
/// library allows for. Relatives share their composition too, so only what goes beyond theirs is
/// discounted.
class CompositionBias {
 public:
  CompositionBias(const SubjectSource& library, const ScoreTable& table);

  /// The frequencies of the residues in a sample of the library.
  [[nodiscard]] ResidueVector libraryBackground() const;

  /// What a subject's letter scores against all of a query's positions together.
  struct Affinities {
    ScoreRow ofLetter{};
    double ofLibrary = 0;  ///< the mean over the library's letters
    double cost = 1;       ///< what that would lie below 0 between random sequences
  };
  [[nodiscard]] Affinities affinitiesOf(const Query& query) const;
  /// The share of the query's score against this subject that counts.
  [[nodiscard]] static double shareOfScore(const Affinities& affinities, CodeSpan subject);

 private:
  ScoreTable table_;
  std::array<double, kMostLetters> frequencies_{};
  double randomCost_ = 0;
};

}  // namespace logodds
