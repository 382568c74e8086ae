#pragma once

#include "app/cli/alphabet_argument.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {

/// MATRIX, --scale and --alphabet, as the `matrix` commands take them.
class MatrixArgument {
 public:
  Arguments with(Arguments others) {
    others.insert(others.begin(), {{.name = "MATRIX",
                                    .target = &name_,
                                    .help = "A name from 'matrix list', +1/-1, a file, or FILE:NAME of "
                                            "AAindex; add @K if its unit is 1/K bit",
                                    .required = true},
                                   {.name = "--scale",
                                    .target = &scale_,
                                    .help = "Round to units of 1/K bit first",
                                    .placeholder = "K"}});
    others.push_back(alphabet_.argument());
    return others;
  }

  SubstitutionMatrix load(Progress& progress, bool toScores = false) const {
    SubstitutionMatrix matrix = loadMatrix(name_, progress, alphabet_.choice());
    if (toScores) matrix = turnedIntoScores(matrix);
    return scale_ ? rescaled(matrix, *scale_) : matrix;
  }

  [[nodiscard]] std::optional<Alphabet> stated() const { return alphabet_.stated(); }

 private:
  std::string name_;
  AlphabetArgument alphabet_;
  std::optional<double> scale_;
};

}  // namespace logodds
