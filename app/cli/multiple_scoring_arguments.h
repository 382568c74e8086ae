#pragma once

#include "app/cli/arguments.h"
#include "core/base/progress.h"
#include "core/model/scoring.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// --gap and --round, as the commands for multiple alignment take them.
class MultipleScoringArguments {
 public:
  void addTo(Arguments& arguments);

  [[nodiscard]] bool hasGaps() const { return !gap_.empty(); }
  [[nodiscard]] SubstitutionMatrix load(const std::string& nameOrPath, Progress& progress) const;
  /// Notes the costs if it had to choose them.
  [[nodiscard]] GapCosts gaps(const SubstitutionMatrix& matrix, Progress& progress) const;

 private:
  std::string gap_;
  bool round_ = false;
};

}  // namespace logodds
