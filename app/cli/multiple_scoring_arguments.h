#pragma once

#include <functional>

#include "app/cli/alphabet_argument.h"
#include "core/base/progress.h"
#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// --gap, --round and --alphabet, as the commands for multiple alignment take them.
class MultipleScoringArguments {
 public:
  void addTo(Arguments& arguments);

  [[nodiscard]] bool hasGaps() const { return !gap_.empty(); }
  /// Loads the matrices, and calls `read`, which reads the sequences and returns their alphabet. With no
  /// names, the result is that alphabet's usual matrix.
  [[nodiscard]] std::vector<SubstitutionMatrix> load(
      std::vector<std::string> names, const std::function<Alphabet(const AlphabetChoice&)>& read,
      Progress& progress) const;
  /// Notes the costs if it had to choose them.
  [[nodiscard]] GapCosts gaps(const SubstitutionMatrix& matrix, Progress& progress) const;

 private:
  AlphabetArgument alphabet_;
  std::string gap_;
  bool round_ = false;
};

}  // namespace logodds
