#pragma once

#include "app/cli/arguments.h"
#include "core/evaluate/benchmark_labels.h"

namespace logodds {

Argument relatedArgument(std::vector<std::string>& texts);
/// From "c.2.1,c.3.1". Where labels have commas of their own, they tell which comma parts the two.
std::vector<SuperfamilyPair> relatedPairs(const std::vector<std::string>& texts, const Labels& labels);

}  // namespace logodds
