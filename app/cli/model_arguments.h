#pragma once

#include "app/cli/alphabet_argument.h"
#include "core/derive/models/model_matrix.h"

namespace logodds {

/// MODEL, and the ways to give a distance.
class ModelArguments {
 public:
  /// With --alphabet, and then the command's own.
  Arguments ofModel(const Arguments& own);
  Arguments ofOneMatrix(const Arguments& own);

  struct Reading {
    MarkovProcess process;
    double distance = 0;
    SubstitutionMatrix matrix;
  };

  [[nodiscard]] MarkovProcess process(Progress& progress) const;
  [[nodiscard]] Reading read(Progress& progress) const;

 private:
  std::string model_, match_;
  std::optional<double> distance_, pam_, identity_, entropy_;
  std::optional<int> scale_;
  AlphabetArgument alphabet_;
};

}  // namespace logodds
