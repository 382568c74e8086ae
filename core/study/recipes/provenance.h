#pragma once

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// Where a matrix came from, in the same terms for every kind of recipe.
struct Provenance {
  std::string source;            ///< the name of its data
  TrainingData training;         ///< what it must not be judged on
  Message origin;                ///< "PFASUM at 60% from Pfam seeds"
  std::vector<Message> methods;  ///< sentences for the methods paragraph
  std::vector<std::string> citations;
};

}  // namespace logodds
