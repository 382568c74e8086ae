#pragma once

#include "core/align/pairwise/query.h"
#include "core/base/progress.h"
#include "core/model/library.h"
#include "core/tune/parameters.h"

namespace logodds {

/// Tells from small random searches of a training library how to change scores and gap costs so that more
/// relatives rank above their query's first wrong fold. The cost of one does not grow with the library.
class SearchGradient {
 public:
  /// `librarySize` is that of the searches to tune for, as the first error comes earlier in a larger one.
  SearchGradient(const Library& training, size_t librarySize, Progress& progress);

  /// The frequencies of the library's residues.
  [[nodiscard]] const ResidueVector& background() const { return background_; }
  /// The slope of a smooth form of sensitivity, up to a positive factor. The threads make no difference to
  /// it. Errors weigh 1 + `caution` times as much as relatives, which shortens chance alignments.
  Parameters at(const Parameters& parameters, double caution, Random& random, Progress& progress) const;

 private:
  struct Trial;
  struct Ranked;

  [[nodiscard]] Trial drawTrial(Random& random) const;
  void follow(const Trial& trial, const Ranked& ranked, const Scoring& scoring, double caution,
              Parameters& slope, Progress& progress) const;

  Sequences masked_;
  std::vector<Codes> codes_;
  Labels labels_;
  std::vector<std::vector<uint32_t>> members_;  ///< by superfamily
  std::vector<double> chancesUpTo_;             ///< by superfamily, summed
  ResidueVector background_;
  double librarySize_;
};

}  // namespace logodds
